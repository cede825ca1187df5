// These replace the standard operators, so that the recorder knows what a pointer from `new` holds.
#include <cstddef>

extern "C" void *qs_new(std::size_t size, int is_array);
extern "C" void qs_free(void *block);

void *operator new(std::size_t size) { return qs_new(size, 0); }
void *operator new[](std::size_t size) { return qs_new(size, 1); }
void operator delete(void *block) noexcept { qs_free(block); }
void operator delete[](void *block) noexcept { qs_free(block); }
void operator delete(void *block, std::size_t) noexcept { qs_free(block); }
void operator delete[](void *block, std::size_t) noexcept { qs_free(block); }
