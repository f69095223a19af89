"""Builds objrt-link and its fuzzer with AddressSanitizer, UBSan and coverage."""
import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from workbench import CLANG, ROOT, must

SOURCES = ROOT / "linker/objrt-link"
FLAGS = ["-O1", "-g", "-fsanitize=address,undefined,fuzzer-no-link", "-fno-sanitize-recover=all",
         "-fprofile-instr-generate", "-fcoverage-mapping", "-D_GNU_SOURCE",
         '-DOBJRT_VERSION="test"', f"-I{ROOT}/objrt", f"-I{SOURCES}"]
SANITIZER_STATUS = 99  # a refusal gives 1, which is also the sanitizers' default


class Build:
    def __init__(self) -> None:
        self.folder = Path(os.environ["WORK"]) / "instrumented"
        self.folder.mkdir()
        self.tool, self.fuzzer = self.folder / "objrt-link", self.folder / "fuzz_link"
        sources = [SOURCES / "main.c", ROOT / "tests/fuzz/link/fuzz_link.c"]
        sources += sorted(set(SOURCES.rglob("*.c")) - set(sources))
        with ThreadPoolExecutor(2) as pool:
            main, target, *rest = pool.map(self.compile, sources)
        must(CLANG, *FLAGS, main, *rest, "-ldw", "-lelf", "-o", self.tool)
        must(CLANG, *FLAGS, "-fsanitize=fuzzer", target, *rest, "-ldw", "-lelf", "-o", self.fuzzer)
        os.environ.update(LLVM_PROFILE_FILE=str(self.folder / "%m.profraw"),
                          ASAN_OPTIONS=f"exitcode={SANITIZER_STATUS}",
                          UBSAN_OPTIONS=f"exitcode={SANITIZER_STATUS}")

    def compile(self, source: Path) -> Path:
        path = self.folder / f"{source.parent.name}-{source.stem}.o"
        must(CLANG, *FLAGS, "-c", source, "-o", path)
        return path

    def line_coverage(self) -> float:
        """The percentage of objrt-link's lines that have run so far."""
        profdata, cov = (must(CLANG, f"-print-prog-name={name}").stdout.strip()
                         for name in ("llvm-profdata", "llvm-cov"))
        profile = self.folder / "merged.profdata"
        must(profdata, "merge", *self.folder.glob("*.profraw"), "-o", profile)
        summary = must(cov, "export", "-summary-only", f"-instr-profile={profile}", self.tool,
                       SOURCES).stdout
        return json.loads(summary)["data"][0]["totals"]["lines"]["percent"]
