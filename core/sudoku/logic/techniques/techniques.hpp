// Each of these is a Technique: see ../ladder.hpp.
#pragma once

#include "common/task.hpp"
#include "sudoku/logic/step.hpp"

namespace puzzlewright::sudoku::logic {

// For a technique that is easier to see in a box, its `order` says where to look.
constexpr int in_boxes = 0;
constexpr int in_lines = 1;

// The `order` of a unique rectangle.
constexpr int plain_rectangles = 0;     // Types 1, 2 and 4.
constexpr int subset_rectangles = 1;    // Type 3.
constexpr int diagonal_rectangles = 2;  // Types 5 and 6, and hidden.

Task full_house(const Sheet& sheet, int order, Found& found);
Task hidden_single(const Sheet& sheet, int order, Found& found);
Task naked_single(const Sheet& sheet, int order, Found& found);
Task locked_candidates(const Sheet& sheet, int order, Found& found);
Task naked_subset(const Sheet& sheet, int order, Found& found);
Task hidden_subset(const Sheet& sheet, int order, Found& found);
Task direct_pointing(const Sheet& sheet, int order, Found& found);
Task direct_hidden_subset(const Sheet& sheet, int order, Found& found);
Task alternating_chain(const Sheet& sheet, int order, Found& found);
Task als_xz(const Sheet& sheet, int order, Found& found);
Task als_xy_wing(const Sheet& sheet, int order, Found& found);
Task cell_forcing_chain(const Sheet& sheet, int order, Found& found);
Task unit_forcing_chain(const Sheet& sheet, int order, Found& found);
Task contradiction_chain(const Sheet& sheet, int order, Found& found);
Task fish(const Sheet& sheet, int order, Found& found);
Task finned_fish(const Sheet& sheet, int order, Found& found);
Task turbot_fish(const Sheet& sheet, int order, Found& found);
Task empty_rectangle(const Sheet& sheet, int order, Found& found);
Task wing(const Sheet& sheet, int order, Found& found);
Task w_wing(const Sheet& sheet, int order, Found& found);
Task unique_rectangle(const Sheet& sheet, int order, Found& found);
Task bug_plus_one(const Sheet& sheet, int order, Found& found);

}  // namespace puzzlewright::sudoku::logic
