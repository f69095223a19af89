#include "../../support/twin.h"
#include <string.h>

namespace
{

constexpr int PAGE_WORDS = 8, PAGES = 16;

/* Holds a spinlock for a scope. The cache never re-enters itself, so it need not be recursive. */
struct Guard {
    bool &locked;
    explicit Guard(bool &locked) : locked(locked)
    {
        while (__atomic_test_and_set(&locked, __ATOMIC_ACQUIRE)) {
        }
    }
    ~Guard() { __atomic_clear(&locked, __ATOMIC_RELEASE); }
};

struct PageDevice : Object {
    virtual void read(int number, uint32_t *words) = 0;
    virtual void write(int number, const uint32_t *words) = 0;
};

struct Flash final : PageDevice {
    uint32_t pages[PAGES][PAGE_WORDS] = {}, writes = 0;
    void read(int number, uint32_t *words) override { memcpy(words, pages[number], sizeof *pages); }
    void write(int number, const uint32_t *words) override
    {
        memcpy(pages[number], words, sizeof *pages);
        writes++;
    }
};

struct Page final : Object {
    int number;
    bool dirty = false;
    Ref<Page> older;
    Page *newer = nullptr;
    uint32_t words[PAGE_WORDS];
    explicit Page(int number) : number(number) {}
};

class PageCache final : public Object
{
    Ref<PageDevice> device;
    Ref<Page> newest;
    Page *oldest = nullptr, *index[PAGES] = {};
    int room;
    bool locked = false;

    Ref<Page> unlink(Page *page)
    {
        (page->older ? page->older->newer : oldest) = page->newer;
        Ref<Page> &owner = page->newer ? page->newer->older : newest;
        Ref<Page> unlinked = move(owner);
        owner = move(page->older);
        return unlinked;
    }
    void evict()
    {
        Ref<Page> page = unlink(oldest);
        if (page->dirty)
            device->write(page->number, page->words);
        index[page->number] = nullptr;
    }
    Page *pageNumbered(int number)
    {
        Ref<Page> page;
        if (index[number]) {
            page = unlink(index[number]);
        } else {
            if (room > 0)
                room--;
            else
                evict();
            page = make<Page>(number);
            device->read(number, page->words);
            index[number] = page;
        }
        page->newer = nullptr;
        (newest ? newest->newer : oldest) = page;
        page->older = move(newest);
        newest = move(page);
        return newest;
    }

  public:
    PageCache(PageDevice *device, int capacity) : device(device), room(capacity) {}
    uint32_t word(int address)
    {
        Guard guard(locked);
        return pageNumbered(address / PAGE_WORDS)->words[address % PAGE_WORDS];
    }
    void setWord(int address, uint32_t word)
    {
        Guard guard(locked);
        Page *page = pageNumbered(address / PAGE_WORDS);
        page->words[address % PAGE_WORDS] = word;
        page->dirty = true;
    }
};

} // namespace

uint32_t run(int rounds)
{
    Ref<Flash> flash = make<Flash>();
    Ref<PageCache> cache = make<PageCache>(flash, 10);
    uint32_t seed = 4, checksum = 1;
    for (int round = 0; round < rounds; round++) {
        for (int i = 0; i < 3; i++)
            checksum = mix(checksum, cache->word(noise(&seed) % (PAGES * PAGE_WORDS)));
        cache->setWord(noise(&seed) % (PAGES * PAGE_WORDS), checksum);
    }
    return mix(checksum, flash->writes);
}
