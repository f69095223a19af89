"""Shows which objects a link took, in what order, and how many links were made."""

COUNTING_LINKER = 'echo >>links; exec "$LLD" "$@"'


def category(bench, name, *flags):
    """An object file that nothing refers to, whose +load shows that it was linked."""
    return bench.objc(name, f"@implementation NSObject ({name}) + (void)load {{}} @end", *flags)


def loaded(image):
    names = {address: name for name, address in image.symbols.items() if "load]" in name}
    return [names[imp].split("(")[1].split(")")[0] for _, imp in image.loads()]


def links_made(bench):
    count = len((bench.folder / "links").read_text())
    (bench.folder / "links").unlink()
    return count
