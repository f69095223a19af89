#!/usr/bin/env python3
"""Follows each section of the guides word for word, in an empty folder.

A block after "`NAME`:" is that file, or a quotation if NAME is under examples/. An sh block is run,
and the text block after it holds lines that it must print, in order; "..." matches anything.
"""

import os
import re
import subprocess
from pathlib import Path

from hosts import free_port, fresh_folder
from tap import SDK, WORK, check, finish, run

BLOCK = re.compile(r"(?:`([^`\n]+)`:\n\n)?^```(\w*)\n(.*?)^```$", re.S | re.M)

home = WORK / "chez Zoé"
(home / ".local").mkdir(parents=True)
(home / ".local/objrt").symlink_to(SDK)
environment = {"HOME": str(home), "PATH": "/usr/bin:/bin", "PORT": str(free_port())}


def follow(title, section, set_up):
    folder, output, problems = fresh_folder(), "", []
    blocks = BLOCK.findall(section)
    for name, language, text in blocks:
        if language == "sh":
            result = run("sh", "-ec", set_up + text, cwd=folder, env=environment, status=None,
                         stdin=subprocess.DEVNULL, timeout=120)
            output = result.stdout
            if result.returncode != 0:
                problems.append(f"{text}ended with {result.returncode}:\n{output}")
        elif language == "text":
            lines = [re.escape(line).replace(r"\.\.\.", r"[^\n]*") for line in text.splitlines()]
            if not re.search(".*".join(lines), output, re.S):
                problems.append(f"wanted:\n{text}got:\n{output}")
        elif name.startswith("examples/"):
            if text not in Path(name).read_text():
                problems.append(f"{name} does not hold:\n{text}")
        elif name:
            (folder / name).write_text(text)
        else:
            problems.append(f"this block has no file name:\n{text}")
    if blocks:
        check(not problems, title, "\n".join(problems))


pages = {name: re.split(r"^## ", Path("docs", name).read_text(), flags=re.M)
         for name in ("embedding.md", "ports.md", "plain-c.md", "debugging.md")}
(_, _, installed), = BLOCK.findall(pages["embedding.md"][0])
for page, sections in pages.items():
    for section in sections[1:]:
        follow(f"{page}: {section.partition(os.linesep)[0]}", section, installed)
finish()
