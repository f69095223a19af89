/*
 * spare_rows.c: gives table rows to classes made at run time.
 *
 * The table has SPARE_ROWS unused rows, and more come from the arena. A slot's address is just its
 * row's address plus its column's offset, so any memory as large as the table can serve as a second
 * table, with as many rows. Each such set of rows is called a "bank".
 */
#include "mutation/spare_rows.h"

#include "mutation/publish.h"
#include "support/arena.h"

enum {
    MOST_ROWS = 2048, /* further classes do without, as a row can take kilobytes */
    ROWS_FOR_A_CLASS = 2,
    /* So that making and disposing of one class does not make and free a bank each time. */
    ROWS_KEPT_FREE = SPARE_ROWS / 2,
    WORD_BITS = 64,
};

struct bank {
    struct bank *next;
    addr32_t first_row;
    uint32_t row_count, taken_count;
    uint64_t taken[MOST_ROWS / WORD_BITS];
    addr32_t slots[];
};

/* Guarded by runtime_lock. The table's own spare rows come first. */
static struct bank first_bank;
static uint32_t added_rows, taken_rows;

static uint32_t free_rows_nolock(void)
{
    assert_runtime_locked();
    return SPARE_ROWS + added_rows - taken_rows;
}

static bool needs_bank_nolock(void)
{
    assert_runtime_locked();
    return free_rows_nolock() < ROWS_FOR_A_CLASS && SPARE_ROWS + added_rows < MOST_ROWS;
}

static COLD void add_bank(void)
{
    size_t size = objrt_image.whole_start + objrt_image.whole_count * objrt_image.column_bytes;
    struct bank *bank = objrt_arena_alloc_cache(sizeof *bank + size, ARENA_ANSWERS);
    if (bank == NULL)
        return;
    /* A row's whole columns are filled when it is taken. */
    for (size_t i = 0; i < objrt_image.whole_start / sizeof(addr32_t); i++)
        bank->slots[i] = imp_unknown();
    bank->first_row = ADDRESS_OF(bank->slots);

    interrupts_t interrupts = runtime_lock();
    bool is_needed = needs_bank_nolock();
    if (is_needed) {
        uint32_t rows = objrt_image.column_bytes / sizeof(addr32_t);
        uint32_t allowed = MOST_ROWS - SPARE_ROWS - added_rows;
        added_rows += bank->row_count = rows < allowed ? rows : allowed;
        bank->next = first_bank.next;
        first_bank.next = bank;
    }
    runtime_unlock(interrupts);
    if (!is_needed)
        objrt_arena_free_cache(bank, ARENA_ANSWERS);
}

void objrt_prepare_rows(void)
{
    interrupts_t interrupts = runtime_lock();
    bool is_needed = needs_bank_nolock();
    runtime_unlock(interrupts);
    if (is_needed)
        add_bank();
}

/* Copies the whole columns from the row `model`. If that is 0, fills them with the absent stub. */
static void fill_row(addr32_t row, addr32_t model)
{
    const addr32_t absent = imp_absent();
    size_t step = objrt_image.column_bytes / sizeof(addr32_t), model_step = model ? step : 0;
    addr32_t *slot = AT(addr32_t, row + objrt_image.whole_start);
    const addr32_t *from = model ? AT(addr32_t, model + objrt_image.whole_start) : &absent;
#pragma unroll 4
    for (size_t i = 0, count = objrt_image.whole_count; i < count; i++)
        slot[i * step] = from[i * model_step];
}

addr32_t objrt_take_row_nolock(Class superclass)
{
    assert_runtime_locked();
    addr32_t model = superclass ? class_ro(superclass)->own_row : 0;
    if (objrt_image.first_spare_row == 0 || free_rows_nolock() == 0 || (superclass && !model))
        return 0;
    first_bank.first_row = objrt_image.first_spare_row;
    first_bank.row_count = SPARE_ROWS;
    struct bank *bank = &first_bank;
    while (bank->taken_count == bank->row_count)
        bank = bank->next;
    uint32_t word = 0;
    while (bank->taken[word] == UINT64_MAX)
        word++;
    uint32_t bit = (uint32_t)__builtin_ctzl(~bank->taken[word]);
    bank->taken[word] |= 1UL << bit;
    bank->taken_count++;
    taken_rows++;
    addr32_t row = bank->first_row + (word * WORD_BITS + bit) * (addr32_t)sizeof(addr32_t);

    fill_row(row, model);
    return row;
}

void objrt_return_row_nolock(addr32_t row)
{
    assert_runtime_locked();
    if (row == 0)
        return;
    struct bank *bank = &first_bank;
    while (row - bank->first_row >= bank->row_count * sizeof(addr32_t))
        bank = bank->next;
    size_t number = (row - bank->first_row) / sizeof(addr32_t);
    bank->taken[number / WORD_BITS] &= ~(1UL << number % WORD_BITS);
    bank->taken_count--;
    taken_rows--;
}

/* Unlinks and returns a bank that nobody uses and that can be spared; NULL if there is none. */
static struct bank *remove_idle_bank(void)
{
    interrupts_t interrupts = runtime_lock();
    struct bank **link = &first_bank.next, *bank;
    while ((bank = *link) != NULL &&
           (bank->taken_count != 0 || free_rows_nolock() - bank->row_count < ROWS_KEPT_FREE))
        link = &bank->next;
    if (bank != NULL) {
        *link = bank->next;
        added_rows -= bank->row_count;
    }
    runtime_unlock(interrupts);
    return bank;
}

void objrt_trim_rows(void)
{
    for (struct bank *bank; (bank = remove_idle_bank()) != NULL;)
        objrt_arena_free_cache(bank, ARENA_ANSWERS);
}
