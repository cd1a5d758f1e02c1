// Stands in for parts of Emscripten's runtime that would be downloaded and never used. The linker
// calls each __wrap_NAME in place of NAME.
#include <math.h>  // NOLINT(modernize-deprecated-headers): musl's source is C

#include <cfloat>
#include <cstddef>
#include <cstdint>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,readability-named-parameter)
extern "C" {

// Embind prints an address when a type was never bound, and nothing else prints. Leaving it
// blank keeps printf, 2 KB gzipped, out of the download.
int __wrap_siprintf(char* text, const char* /*format*/, ...) { return *text = 0; }

// No 64-bit integer, wide string or view of memory crosses to JavaScript.
void __wrap__embind_register_bigint(const void*, const char*, std::size_t, std::int64_t,
                                    std::uint64_t) {}
void __wrap__embind_register_std_wstring(const void*, std::size_t, const char*) {}
void __wrap__embind_register_memory_view(const void*, unsigned, const char*) {}

// This is musl's own reduction of a large angle. It is built as on machines whose long double is a
// double, since the rest of its table of 2/π, 2 KB that do not compress, serves only wider numbers.
#define _LIBM_H
#undef LDBL_MAX_EXP
#define LDBL_MAX_EXP DBL_MAX_EXP
#include <math/__rem_pio2_large.c>  // NOLINT(bugprone-suspicious-include)
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,readability-named-parameter)
