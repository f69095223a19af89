/*
 * reservation.c: the room that objrt-link asks the linker for, as a generated object file.
 */
#include "elf/reservation.h"

#include <errno.h>
#include <fcntl.h>
#include <libelf.h>
#include <string.h>
#include <unistd.h>

#include "abi/image_layout.h"
#include "abi/struct_layout.h"
#include "elf/archive.h"
#include "support/job.h"

enum { TEXT = 1, RODATA, DATA, BSS, UNWIND, UNWIND_RELA, STACK_NOTE, SYMTAB, STRTAB, SECTIONS };
enum { AREA_ALIGNMENT = 16 };

static const struct {
    const char *name;
    Elf64_Shdr header;
} section_kinds[SECTIONS] = {
    [TEXT] = {".text.objrt_link", {.sh_type = SHT_PROGBITS, .sh_flags = SHF_ALLOC | SHF_EXECINSTR}},
    [RODATA] = {".rodata.objrt_link", {.sh_type = SHT_PROGBITS, .sh_flags = SHF_ALLOC}},
    [DATA] = {".data.objrt_link", {.sh_type = SHT_PROGBITS, .sh_flags = SHF_ALLOC | SHF_WRITE}},
    [BSS] = {".bss.objrt_link", {.sh_type = SHT_NOBITS, .sh_flags = SHF_ALLOC | SHF_WRITE}},
    [UNWIND] = {".eh_frame", {.sh_type = SHT_PROGBITS, .sh_flags = SHF_ALLOC}},
    [UNWIND_RELA] = {".rela.eh_frame", {.sh_type = SHT_RELA, .sh_link = SYMTAB, .sh_info = UNWIND}},
    [STACK_NOTE] = {".note.GNU-stack", {.sh_type = SHT_PROGBITS}},
    [SYMTAB] = {".symtab", {.sh_type = SHT_SYMTAB, .sh_link = STRTAB}},
    [STRTAB] = {".strtab", {.sh_type = SHT_STRTAB}},
};

static const struct {
    const char *symbol;
    unsigned section;
} areas[AREA_COUNT] = {
    [AREA_ABSENT_STUB] = {"objrt_link_absent_stub", TEXT},
    [AREA_MISS_STUB] = {"objrt_link_miss_stub", TEXT},
    [AREA_GUARDS] = {"objrt_link_guards", TEXT},
    [AREA_THUNKS] = {"objrt_link_barrier_thunks", TEXT},
    [AREA_BLOCK_TRAMPOLINES] = {"objrt_link_block_trampolines", TEXT},
    [AREA_DESCRIPTOR] = {IMAGE_SYMBOL, RODATA},
    [AREA_CLASS_LIST] = {"objrt_link_class_list", RODATA},
    [AREA_LOAD_LIST] = {"objrt_link_load_list", RODATA},
    [AREA_MERGED_LISTS] = {"objrt_link_merged_lists", RODATA},
    [AREA_SELECTOR_INDEX] = {"objrt_link_selector_index", RODATA},
    [AREA_CLASS_INDEX] = {"objrt_link_class_index", RODATA},
    [AREA_PROTOCOL_INDEX] = {"objrt_link_protocol_index", RODATA},
    [AREA_STRUCT_TABLE] = {STRUCT_TABLE_SYMBOL, RODATA},
    [AREA_FLASH_TABLE] = {"objrt_link_flash_table", RODATA},
    [AREA_RAM_TABLE] = {"objrt_link_ram_table", DATA},
    [AREA_NODES] = {"objrt_link_class_nodes", DATA},
    [AREA_BLOCK_SLOTS] = {"objrt_link_block_slots", BSS},
};

/* One rule serves all generated code: the stack is untouched and x30 holds the return address. */
struct unwind_records {
    uint32_t cie_length, cie_id;
    uint8_t cie[16];
    uint32_t fde_length, distance_to_cie, code_start, code_size;
    uint8_t no_instructions[8];
};

static const struct unwind_records unwind_template = {
    .cie_length = offsetof(struct unwind_records, fde_length) - sizeof(uint32_t),
    .cie = {1, 'z', 'R', 0, /* version; the augmentation gives an address encoding */
            4, 0x78, 30,    /* code and data alignments of 4 and -8; x30 */
            1, 0x1b,        /* addresses are 32-bit and relative */
            0x0c, 31, 0},   /* the frame starts at sp */
    .fde_length = sizeof(struct unwind_records) - offsetof(struct unwind_records, distance_to_cie),
    .distance_to_cie = offsetof(struct unwind_records, distance_to_cie),
};

struct object {
    Elf_Data contents[SECTIONS];
    VECTOR(Elf64_Sym) symbols;
    uint32_t first_global;
    VECTOR(char) strings;
};

const char *area_symbol(enum area area) { return areas[area].symbol; }

static uint32_t add_string(struct object *object, const char *text)
{
    uint32_t offset = (uint32_t)object->strings.count;
    do
        APPEND(object->strings, *text);
    while (*text++);
    return offset;
}

static void add_symbol(struct object *object, const char *name, Elf64_Sym symbol)
{
    symbol.st_name = add_string(object, name);
    APPEND(object->symbols, symbol);
}

static void add_areas(struct object *object, const struct reservation *reservation)
{
    uint64_t descriptor = 0;
    for (enum area area = 0; area < AREA_COUNT; area++) {
        if (reservation->sizes[area] == 0)
            continue;
        unsigned section = areas[area].section;
        uint64_t start = object->contents[section].d_size;
        if (area != AREA_MISS_STUB)
            start += -start % AREA_ALIGNMENT;
        if (area == AREA_DESCRIPTOR)
            descriptor = start;
        object->contents[section].d_size = start + reservation->sizes[area];
        unsigned type = section == TEXT ? STT_FUNC : STT_OBJECT;
        add_symbol(object, areas[area].symbol,
                   (Elf64_Sym){.st_info = ELF64_ST_INFO(STB_GLOBAL, type),
                               .st_shndx = (Elf64_Section)section,
                               .st_value = start,
                               .st_size = reservation->sizes[area]});
    }
    for (unsigned section = TEXT; section <= DATA; section++)
        object->contents[section].d_buf = allocate(object->contents[section].d_size, 1);
    _Static_assert(sizeof DESCRIPTOR_PLACEHOLDER <= sizeof(struct objrt_image), "it must fit");
    memcpy((char *)object->contents[RODATA].d_buf + descriptor, DESCRIPTOR_PLACEHOLDER,
           sizeof DESCRIPTOR_PLACEHOLDER);
}

static void add_unwind_records(struct object *object, size_t code_symbol)
{
    struct unwind_records *records = allocate(1, sizeof *records);
    *records = unwind_template;
    records->code_size = (uint32_t)object->contents[TEXT].d_size;
    object->contents[UNWIND] = (Elf_Data){.d_buf = records, .d_size = sizeof *records};

    Elf64_Rela *relocation = allocate(1, sizeof *relocation);
    relocation->r_offset = offsetof(struct unwind_records, code_start);
    relocation->r_info = ELF64_R_INFO(code_symbol, R_AARCH64_PREL32);
    object->contents[UNWIND_RELA] =
        (Elf_Data){.d_buf = relocation, .d_size = sizeof *relocation, .d_type = ELF_T_RELA};
}

static bool write_sections(Elf *elf, struct object *object)
{
    Elf64_Ehdr *header = elf64_newehdr(elf);
    if (!header)
        return false;
    header->e_ident[EI_DATA] = ELFDATA2LSB;
    header->e_type = ET_REL;
    header->e_machine = EM_AARCH64;
    header->e_shstrndx = STRTAB;

    for (unsigned index = 1; index < SECTIONS; index++) {
        Elf_Scn *section = elf_newscn(elf);
        Elf64_Shdr *section_header = elf64_getshdr(section);
        Elf_Data *data = elf_newdata(section);
        if (!section_header || !data)
            return false;
        *section_header = section_kinds[index].header;
        section_header->sh_name = add_string(object, section_kinds[index].name);
        if (index == SYMTAB)
            section_header->sh_info = object->first_global;
        *data = object->contents[index];
        if (index == STRTAB) /* the last section, so all names are in */
            *data = (Elf_Data){.d_buf = object->strings.items, .d_size = object->strings.count};
        data->d_version = EV_CURRENT;
        data->d_align = data->d_size == 0 ? 1 : index <= BSS ? AREA_ALIGNMENT : 8;
    }
    return elf_update(elf, ELF_C_WRITE) >= 0;
}

void reservation_write_archive(const struct reservation *reservation, const char *path)
{
    struct object object = {0};
    add_symbol(&object, "", (Elf64_Sym){0});
    /* Without a file symbol GNU ld would make one from the temporary path. */
    add_symbol(&object, "objrt-link", (Elf64_Sym){.st_info = STT_FILE, .st_shndx = SHN_ABS});
    add_symbol(&object, "$x", (Elf64_Sym){.st_shndx = TEXT});
    object.first_global = (uint32_t)object.symbols.count;
    add_areas(&object, reservation);
    add_unwind_records(&object, object.first_global - 1);
    object.contents[SYMTAB] = (Elf_Data){.d_buf = object.symbols.items,
                                         .d_size = object.symbols.count * sizeof(Elf64_Sym),
                                         .d_type = ELF_T_SYM};

    int file = open(path, O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    elf_version(EV_CURRENT);
    Elf *elf = elf_begin(file, ELF_C_WRITE, NULL);
    bool written = write_sections(elf, &object);
    elf_end(elf);
    if (file < 0 || close(file) != 0 || !written)
        refuse("cannot write %s: %s", path, strerror(errno));
    archive_write(path, "objrt-link.o", file_read(path));
}
