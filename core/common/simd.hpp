// 128-bit vectors, written once for WebAssembly and native builds. The compiler's vector extensions
// supply the operators, which work lane by lane; this adds the little that they cannot say.
#pragma once

#include <bit>
#include <cstdint>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace puzzlewright::simd {

static_assert(std::endian::native == std::endian::little, "Byte 0 must be the low end of word 0");

using Words = std::uint32_t __attribute__((vector_size(16)));
using Bytes = std::uint8_t __attribute__((vector_size(16)));

inline Bytes as_bytes(Words words) { return std::bit_cast<Bytes>(words); }
inline Words as_words(Bytes bytes) { return std::bit_cast<Words>(bytes); }

constexpr Words splat(std::uint32_t word) { return Words{word, word, word, word}; }

// Word i of the result is word From[i] of `words`. One instruction on x86.
template <int... From>
Words shuffle(Words words) {
  return __builtin_shufflevector(words, words, From...);
}

// 0xFF in the bytes that are equal, 0 in the rest.
inline Bytes equal(Bytes a, Bytes b) { return std::bit_cast<Bytes>(a == b); }

inline Bytes max(Bytes a, Bytes b) { return a > b ? a : b; }

// The greatest byte, in every byte.
inline Bytes greatest(Bytes bytes) {
  bytes = max(bytes, as_bytes(shuffle<2, 3, 0, 1>(as_words(bytes))));
  bytes = max(bytes, as_bytes(shuffle<1, 0, 3, 2>(as_words(bytes))));
  bytes = max(bytes, as_bytes(as_words(bytes) >> 16U | as_words(bytes) << 16U));
  return max(bytes, as_bytes(as_words(bytes) >> 8U | as_words(bytes) << 8U));
}

// Whether any bit is set.
inline bool any(Words words) {
#ifdef __wasm_simd128__
  return wasm_v128_any_true(std::bit_cast<v128_t>(words));
#else
  return std::bit_cast<unsigned __int128>(words) != 0;
#endif
}

// Bit i of the result is the top bit of byte i.
inline unsigned top_bits(Bytes bytes) {
#ifdef __wasm_simd128__
  return wasm_i8x16_bitmask(std::bit_cast<v128_t>(bytes));
#else
  // Multiplying gathers the top bits of a word's four bytes into its highest four bits.
  const Words nibbles = (as_words(bytes) & 0x80808080U) * 0x00204081U >> 28U;
  return nibbles[0] | nibbles[1] << 4U | nibbles[2] << 8U | nibbles[3] << 12U;
#endif
}

}  // namespace puzzlewright::simd
