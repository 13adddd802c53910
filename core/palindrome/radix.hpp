// Between decimal and binary digits, most significant first, a machine word at a time. Each takes a
// few milliseconds at the limit of size.
#pragma once

#include <string>
#include <string_view>

namespace puzzlewright::palindrome {

std::string to_binary(std::string_view decimal);
std::string to_decimal(std::string_view binary);

}  // namespace puzzlewright::palindrome
