// Code that runs once a puzzle is compiled for size between these two, because the module is part
// of a page's download. That takes a sixth off it.
#pragma once

#define BEGIN_COMPACT _Pragma("clang attribute push([[clang::minsize]], apply_to = function)")
#define END_COMPACT _Pragma("clang attribute pop")
