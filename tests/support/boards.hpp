#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "io/text/string_source.hpp"
#include "puzzle/result.hpp"
#include "setter/boards/planting.hpp"
#include "solver/options.hpp"

namespace game::testing {

// The statement's sample takes 10 rolls, and the ring 4.
// NOLINTBEGIN(cert-err58-cpp): a test run with no memory for these may as well end.
inline const std::string sample = "5 5\n**...\n.....\n....*\n..*..\n.....\n";
inline const std::string ring = "3 3\n...\n.*.\n...\n";
// NOLINTEND(cert-err58-cpp)

// Makes a full path from one that is relative to the top of the project.
std::filesystem::path project_path(const std::string& relative);
std::string read_file(const std::filesystem::path& path);
// Lists the files of a folder that have this extension, in sorted order.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            const std::string& extension);

Board parse_board(const std::string& text);
Route parse_route(const std::string& text);

// Gives one of the eight turns and reflections of the board. The orientation is a sum: 1
// transposes, 2 reverses the rows and 4 reverses the columns.
Board oriented(const Board& board, int orientation);

// Gives a board of at most this size. Of every four seeds, two give a board that is winnable by
// construction, one gives such a board with two cells flipped, and one gives random obstacles.
Board varied_board(std::uint64_t seed, int largest);

// Gives the usual schedule, scaled to this first slice. With a short slice, every part has turns
// on a tiny board. With a very long one, the order search waits until the stage for large boards
// has ended.
constexpr Schedule slices_of(std::int64_t work) { return {work, 30 * work, 200 * work, 0}; }

constexpr std::array all_engines{Engine::all,   Engine::both,  Engine::roll,
                                 Engine::order, Engine::sweep, Engine::plain};

// These options give even a tiny board to the stage for large boards, with sectors of this side and
// margin. The order engine has no roll search, and the long slices keep its own search waiting.
inline Options by_the_stage(int side, int margin) {
  Options options;
  options.engine = Engine::order;
  options.schedule = slices_of(100000000);
  options.staging = {2, side, margin};
  return options;
}

constexpr std::array all_prunings{
    &Prunings::refutation, &Prunings::square_bound,    &Prunings::colours,
    &Prunings::matching,   &Prunings::symmetry,        &Prunings::dead_ends,
    &Prunings::splits,     &Prunings::relevance_zones, &Prunings::shifted_starts,
    &Prunings::faces,      &Prunings::stepped_sides,   &Prunings::stage};
static_assert(all_prunings.size() == sizeof(Prunings), "a pruning is missing from the tests");

// Gives the largest side, up to `usual`, that the order search can finish with these prunings.
// Without the face rules it tries both directions of nearly every gap. Without
// stepped sides it fills open ground with loops, which it notices only at the end.
constexpr int largest_side_for(const Prunings& prunings, int usual) {
  return !prunings.faces ? 4 : !prunings.stepped_sides ? 6 : usual;
}

// A trial is a small board on which one pruning may come to act, with options that have that
// pruning on and off.
struct Trial {
  Board board;
  Options with;
  Options without;
};
Trial trial_of(bool Prunings::*pruning, int seed);

// Gives the number of rolls, or -1 if no route wins, or -2 if the search was stopped.
int answer_of(const Result& result);

}  // namespace game::testing
