/*
 * containers.h: what the twins use in place of Foundation, modelled on the C++ library.
 *
 * Like Foundation's, these grow without limit. Unlike them, they hold numbers unboxed and text as
 * bytes, as C++ programs do. An element must survive being moved by memcpy.
 */
#pragma once
#include "twin.h"
#include <string.h>

template <class T> class Vector
{
    T *items = nullptr;
    size_t used = 0, capacity = 0;

  public:
    Vector() = default;
    Vector(const Vector &other)
    {
        reserve(other.used);
        for (const T &item : other)
            new (items + used++) T(item);
    }
    Vector(Vector &&other)
    {
        swap(items, other.items);
        swap(used, other.used);
        swap(capacity, other.capacity);
    }
    ~Vector()
    {
        for (T &item : *this)
            item.~T();
        free(items);
    }
    void reserve(size_t wanted)
    {
        if (wanted <= capacity)
            return;
        capacity = wanted > 2 * capacity ? wanted : 2 * capacity;
        void *larger = allocate(capacity * sizeof(T));
        if (items) {
            memcpy(larger, static_cast<void *>(items), used * sizeof(T));
            free(items);
        }
        items = static_cast<T *>(larger);
    }
    void add(T item)
    {
        if (used == capacity)
            reserve(used ? used + 1 : 4);
        new (items + used++) T(move(item));
    }
    void append(const T *first, size_t count)
    {
        static_assert(__is_trivially_copyable(T));
        reserve(used + count);
        memcpy(items + used, first, count * sizeof(T));
        used += count;
    }
    void removeFirst()
    {
        items->~T();
        memmove(static_cast<void *>(items), items + 1, --used * sizeof(T));
    }
    size_t size() const { return used; }
    T &operator[](size_t index) const { return items[index]; }
    T *begin() const { return items; }
    T *end() const { return items + used; }
};

/* Borrowed text, as string_view. */
struct Text {
    const char *bytes = nullptr;
    size_t length = 0;

    Text() = default;
    Text(const char *bytes, size_t length) : bytes(bytes), length(length) {}
    template <size_t size> Text(const char (&literal)[size]) : Text(literal, size - 1) {}
    bool operator==(Text other) const
    {
        return length == other.length && memcmp(bytes, other.bytes, length) == 0;
    }
    uint32_t hash() const
    {
        uint32_t hash = 2166136261;
        for (size_t i = 0; i < length; i++)
            hash = (hash ^ uint8_t(bytes[i])) * 16777619;
        return hash;
    }
    Vector<Text> split(char separator) const
    {
        Vector<Text> parts;
        size_t start = 0;
        for (size_t i = 0; i <= length; i++)
            if (i == length || bytes[i] == separator) {
                parts.add({bytes + start, i - start});
                start = i + 1;
            }
        return parts;
    }
};

class String
{
    Vector<char> bytes;

  public:
    explicit String(size_t capacity = 32) { bytes.reserve(capacity); }
    operator Text() const { return {bytes.begin(), bytes.size()}; }
    String &operator<<(Text text)
    {
        bytes.append(text.bytes, text.length);
        return *this;
    }
    String &operator<<(int number)
    {
        char digits[11], *end = digits + sizeof digits, *first = end;
        unsigned rest = number < 0 ? -unsigned(number) : unsigned(number);
        do
            *--first = char('0' + rest % 10);
        while (rest /= 10);
        if (number < 0)
            *--first = '-';
        return *this << Text(first, size_t(end - first));
    }
};

/* A hash table that owns copies of its keys, as unordered_map<string, T>. */
template <class T> class Map
{
    struct Entry {
        Entry *next;
        uint32_t hash;
        String key;
        T value;
    };
    Entry **buckets = nullptr;
    size_t bucketCount = 0, used = 0;

    template <class Visit> void forEach(Visit visit)
    {
        for (size_t i = 0; i < bucketCount; i++)
            for (Entry *entry = buckets[i], *next; entry; entry = next) {
                next = entry->next;
                visit(entry);
            }
    }
    static void link(Entry *entry, Entry **table, size_t size)
    {
        Entry *&head = table[entry->hash & (size - 1)];
        entry->next = head;
        head = entry;
    }
    void grow()
    {
        size_t size = bucketCount ? 2 * bucketCount : 8;
        auto table = static_cast<Entry **>(allocate(size * sizeof *buckets));
        memset(table, 0, size * sizeof *buckets);
        forEach([=](Entry *entry) { link(entry, table, size); });
        free(buckets);
        buckets = table;
        bucketCount = size;
    }
    T *find(Text key, uint32_t hash) const
    {
        for (Entry *entry = used ? buckets[hash & (bucketCount - 1)] : nullptr; entry;
             entry = entry->next)
            if (entry->hash == hash && key == entry->key)
                return &entry->value;
        return nullptr;
    }

  public:
    Map() = default;
    Map(const Map &) = delete;
    ~Map()
    {
        forEach([](Entry *entry) {
            entry->~Entry();
            free(entry);
        });
        free(buckets);
    }
    T *find(Text key) const { return used ? find(key, key.hash()) : nullptr; }
    /* Adds the key if it is absent. */
    T &operator[](Text key)
    {
        uint32_t hash = key.hash();
        if (T *value = find(key, hash))
            return *value;
        if (used++ == bucketCount)
            grow();
        Entry *entry = new (allocate(sizeof(Entry))) Entry{nullptr, hash, String(key.length), T()};
        entry->key << key;
        link(entry, buckets, bucketCount);
        return entry->value;
    }
};
