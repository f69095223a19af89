/*
 * twin.h: ownership and closures for the C++ twins, which have no C++ library.
 *
 * Ref and Weak do the work of shared_ptr and weak_ptr, and are as safe across cores as ARC's
 * references. Code that only borrows an object takes a plain pointer.
 */
#pragma once
#include "program.h"
#include <stdlib.h>

inline void *operator new(size_t, void *place) noexcept { return place; }
/* Virtual destructors name this, but Ref frees objects itself. */
void operator delete(void *) noexcept { abort(); }
void operator delete(void *, size_t) noexcept { abort(); }
extern "C" void __cxa_pure_virtual() { abort(); }

template <class T> T &&move(T &value) { return static_cast<T &&>(value); }

template <class T> void swap(T &a, T &b)
{
    T held = move(a);
    a = move(b);
    b = move(held);
}

inline void *allocate(size_t size)
{
    void *memory = malloc(size);
    if (!memory)
        abort();
    return memory;
}

struct Object {
    virtual ~Object() = default;
};

/* Lies just before its object. All the strong references together hold one weak one. */
struct Counts {
    int strong = 1, weak = 1;

    static Counts *of(Object *object) { return reinterpret_cast<Counts *>(object) - 1; }
    void dropWeak()
    {
        if (__atomic_load_n(&weak, __ATOMIC_ACQUIRE) == 1 ||
            __atomic_fetch_sub(&weak, 1, __ATOMIC_ACQ_REL) == 1)
            free(this);
    }
};

template <class T> class Ref
{
    T *object = nullptr;

  public:
    Ref() = default;
    Ref(T *shared) : object(shared)
    {
        if (object)
            __atomic_fetch_add(&Counts::of(object)->strong, 1, __ATOMIC_RELAXED);
    }
    Ref(const Ref &other) : Ref(other.object) {}
    template <class U> Ref(Ref<U> &&other) : object(other.take()) {}
    ~Ref()
    {
        if (!object)
            return;
        Counts *counts = Counts::of(object);
        if (__atomic_fetch_sub(&counts->strong, 1, __ATOMIC_ACQ_REL) == 1) {
            object->~T();
            counts->dropWeak();
        }
    }
    Ref &operator=(Ref other)
    {
        swap(object, other.object);
        return *this;
    }
    static Ref adopt(T *owned)
    {
        Ref ref;
        ref.object = owned;
        return ref;
    }
    T *take()
    {
        T *owned = object;
        object = nullptr;
        return owned;
    }
    T *operator->() const { return object; }
    operator T *() const { return object; }
};

template <class T, class... Arguments> Ref<T> make(Arguments &&...arguments)
{
    Counts *counts = new (allocate(sizeof(Counts) + sizeof(T))) Counts;
    return Ref<T>::adopt(new (counts + 1) T(static_cast<Arguments &&>(arguments)...));
}

template <class T> class Weak
{
    T *object = nullptr;

  public:
    Weak() = default;
    explicit Weak(T *target) : object(target)
    {
        __atomic_fetch_add(&Counts::of(object)->weak, 1, __ATOMIC_RELAXED);
    }
    Weak(Weak &&other) { swap(object, other.object); }
    ~Weak()
    {
        if (object)
            Counts::of(object)->dropWeak();
    }
    Weak &operator=(Weak other)
    {
        swap(object, other.object);
        return *this;
    }
    Ref<T> lock() const
    {
        if (!object)
            return {};
        int *strong = &Counts::of(object)->strong;
        for (int seen = __atomic_load_n(strong, __ATOMIC_RELAXED); seen;)
            if (__atomic_compare_exchange_n(strong, &seen, seen + 1, true, __ATOMIC_ACQUIRE,
                                            __ATOMIC_RELAXED))
                return Ref<T>::adopt(object);
        return {};
    }
};

/* A closure that is stored in place, so that making one allocates nothing. */
template <class Signature> class Function;
template <class Result, class... Arguments> class Function<Result(Arguments...)>
{
    alignas(void *) char captures[24];
    Result (*invoke)(void *, Arguments...);
    void (*destroy)(void *);

  public:
    template <class Lambda> Function(Lambda lambda)
    {
        static_assert(sizeof lambda <= sizeof captures);
        new (captures) Lambda(move(lambda));
        invoke = [](void *stored, Arguments... arguments) {
            return (*static_cast<Lambda *>(stored))(arguments...);
        };
        destroy = [](void *stored) { static_cast<Lambda *>(stored)->~Lambda(); };
    }
    Function(const Function &) = delete;
    ~Function() { destroy(captures); }
    Result operator()(Arguments... arguments) { return invoke(captures, arguments...); }
};
