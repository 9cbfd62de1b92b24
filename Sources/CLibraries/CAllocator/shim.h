#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

// By default glibc gives each thread a heap of its own, and returns a page's buffers to the system after each request.
// Two heaps that keep a little room take less memory and less time. Large blocks, such as Argon2's, are still returned.
static inline void hub_tune_allocator(void) {
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 2);
    mallopt(M_MMAP_THRESHOLD, 512 << 10);
    mallopt(M_TRIM_THRESHOLD, 1 << 20);
#endif
}
