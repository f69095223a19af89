/*
 * program.h: the classes, categories, protocols and selectors of a linked program.
 *
 * Everything is in link order unless it says otherwise, so no size depends on an address.
 */
#ifndef OBJRT_LINK_PROGRAM_H
#define OBJRT_LINK_PROGRAM_H

#include "elf/image.h"

enum { MAX_CLASSES = 50000, MAX_SELECTORS = 500000 };

/* Consecutive rows of a column that hold the same method. */
struct run {
    uint32_t first_row, count;
    struct method *method;
};

struct selector {
    const char *name;
    addr32_t name_address;
    uint32_t order;      /* its place among all selectors */
    uint32_t references; /* one for each object file that sends it */
    /* The method that wins in each class that has one of its own, in row order. */
    VECTOR(struct method *) definitions;

    /* From columns.c and packing.c. */
    VECTOR(struct run) runs;
    uint32_t filled_rows;
    bool is_whole;
    uint32_t offset;
};

struct method {
    struct selector *selector;
    addr32_t types, imp;
    struct class *owner;
    const struct category *category; /* NULL if it was compiled with its class */

    bool has_fast_path; /* from class_flags.c */
    bool is_overridden; /* from columns.c */

    /* From table.c: each stub's number plus 1, or 0. A second guard serves rows with barriers. */
    uint32_t guards[2], thunk;
};

/* A list in the image, its header not counted among its entries. */
struct list {
    addr32_t address;
    uint32_t count;
};

/* What a class, a metaclass, or a category's side of either brings. */
struct contents {
    struct list method_list, protocol_list, property_list;
    struct method *methods;
};

struct category {
    const char *name;
    bool is_built_in; /* part of objrt's own libraries */
    struct class *cls;
    struct contents instance_side, class_side;
};

struct ivar {
    const char *name;
    addr32_t offset_address;
    uint32_t offset, size;
    uint32_t alignment; /* of its type */
};

/* A class or a metaclass. */
struct class
{
    const char *name;
    addr32_t address, ro_address;
    class_ro_t ro;                   /* complete once the class is written */
    struct class *pair;              /* a class's metaclass, and the reverse */
    VECTOR(struct contents *) parts; /* its own, then its categories' */
    VECTOR(struct ivar) ivars;
    uint16_t flags;

    /* From hierarchy.c. A root metaclass is a subclass of its root class. */
    addr32_t superclass_address;
    struct class *superclass, *root, *first_subclass, *next_sibling;
    uint32_t row, end_row; /* the subclasses lie between; 0 if the class was dropped */

    bool load_is_ordered;
};

struct protocol {
    const char *name;
    addr32_t address, name_address;
    struct contents method_lists[4];
};

struct selector_reference {
    addr32_t address;
    struct selector *selector;
};

struct range {
    uint64_t start, end;
};

typedef VECTOR(struct class *) class_list;
typedef VECTOR(struct selector *) selector_list;

struct program {
    struct image *image;
    struct range metadata, fixed_ivars, literals;
    struct range library_references; /* the selector references of objrt's own libraries */
    class_list classes;              /* no metaclasses */
    class_list dropped;              /* those that descend from a missing weak class */
    class_list rows;                 /* classes and metaclasses in preorder; the first has row 1 */
    struct class *nsobject;          /* the runtime's own; NULL if the program brings another */
    VECTOR(struct category *) categories;
    VECTOR(struct protocol) protocols;
    VECTOR(struct selector_reference) references;
    VECTOR(struct method *) loads; /* in the order to call them */
    selector_list selectors;
    struct name_map selectors_by_name, classes_by_name;
};

static inline bool is_metaclass(const struct class *cls) { return cls->flags & CLASS_META; }

static inline struct selector *selector_named(const struct program *program, const char *name)
{
    return name_map_get(&program->selectors_by_name, name);
}

static inline bool in_range(struct range range, uint64_t address)
{
    return address >= range.start && address < range.end;
}

/* The steps, in the order to take them. Each has a file of its own. */
struct program *read_metadata(struct image *image);
void build_hierarchy(struct program *program);
void merge_categories(struct program *program);
void compute_class_flags(struct program *program);
void slide_ivars(struct program *program);
void order_loads(struct program *program);

/* Returns NULL if there is none. */
struct method *find_method(const struct contents *contents, const struct selector *selector);

/* Prints a warning for each method that two categories of one class define. */
void warn_of_category_clashes(const struct program *program);

#endif
