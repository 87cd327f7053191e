// The order search, which has no ball. It asks of each edge between two empty cells which cell is
// covered first, and whether the ball steps straight across. LESSON.md proves the rules that it
// uses, and walks through this file.
//
// It solves the lattices that defeat pruned.cpp, but it is far slower than that in open ground.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <utility>
#include <vector>

namespace {

constexpr int most_side = 30;
constexpr int no_route = most_side * most_side;  // More rolls than any route has.

// A cell is one number here: row * stride + column. Rows and columns count from 1, so the board
// lies inside a border that is never empty.
constexpr int stride = most_side + 2;
constexpr int grid_size = stride * stride;
constexpr std::array<int, 4> steps{{-stride, 1, stride, -1}};  // Up, right, down and left.

// Values is a set of the answers to one question, with a bit for each. An edge is seen from one of
// its cells: its arrow points out if that cell is the earlier one.
using Values = unsigned;
enum Value : Values { step_out = 1, step_in = 2, gap_out = 4, gap_in = 8 };
enum Arrow : Values { out = step_out | gap_out, in = step_in | gap_in };
enum Kind : Values { a_step = step_out | step_in, a_gap = gap_out | gap_in, any_edge = 15 };
enum Role : Values { passed_through = 1, the_start = 2, the_end = 4 };

// A cell has five questions: numbers 0 to 3 are the edges on its sides, and the last is its role.
constexpr int role = 4;
struct Question {
  int cell;
  int number;
};
struct Change {
  Question question;
  Values before;
};
constexpr std::size_t longest_small_ring = 12;
struct Face {
  std::vector<Question> walk;
  bool is_small_ring;  // The walk is short, and passes no cell twice.
};

std::array<bool, grid_size> is_empty;
std::vector<int> cells;
std::array<std::array<Values, 5>, grid_size> possible;  // A side with no edge has no values.
std::vector<Change> changes;
std::vector<Face> faces;
std::array<std::array<int, 4>, grid_size> face_on_right;
int best = no_route;

// These rules must be applied again. A cell's rule has the cell's number, and the faces follow.
std::vector<int> waiting;
std::array<bool, std::size_t{2} * grid_size> is_waiting;
bool has_conflict = false;

Values& values_of(Question question) { return possible[question.cell][question.number]; }
bool has_several(unsigned bits) { return (bits & (bits - 1)) != 0; }
int colour_of(int cell) { return (cell / stride + cell % stride) % 2; }

void wake(int rule) {
  if (!is_waiting[rule]) waiting.push_back(rule);
  is_waiting[rule] = true;
}

void set_values(Question question, Values values) {
  changes.push_back({question, values_of(question)});
  values_of(question) = values;
  wake(question.cell);
  if (question.number != role) wake(grid_size + face_on_right[question.cell][question.number]);
}

// APPLY. Crosses out all the values of a question but the allowed ones.
void narrow(Question question, Values allowed) {
  const Values left = values_of(question) & allowed;
  if (left == values_of(question)) return;
  has_conflict = has_conflict || left == 0;
  if (has_conflict) return;
  set_values(question, left);
  if (question.number == role) return;
  // The cell at the other end sees the same edge with in and out swapped.
  set_values({question.cell + steps[question.number], (question.number + 2) % 4},
             (left & out) << 1U | (left & in) >> 1U);
}

// UNDO. Takes back the latest changes, until only this many are left.
void undo(std::size_t mark) {
  for (; changes.size() > mark; changes.pop_back())
    values_of(changes.back().question) = changes.back().before;
}

// A side with no edge has an obstacle beyond it, which fits wherever a gap does.
bool fits(Values side, Values wanted) { return ((side == 0 ? a_gap : side) & wanted) != 0; }

// THE CELL RULE. Tries each way to cover the cell, and keeps the values of the ways that fit.
void apply_cell_rule(int cell) {
  std::array<Values, 5> kept{};
  for (int back = 0; back < 4; ++back) {
    // A way lists its edges clockwise from the side `back`.
    const auto try_way = [&](Values its_role, const std::array<Values, 4>& way) {
      if ((possible[cell][role] & its_role) == 0) return;
      for (int i = 0; i < 4; ++i) {
        if (!fits(possible[cell][(back + i) % 4], way[i])) return;
      }
      kept[role] |= its_role;
      for (int i = 0; i < 4; ++i) kept[(back + i) % 4] |= way[i];
    };
    try_way(the_start, {{step_out, gap_out, gap_out, gap_out}});
    try_way(the_end, {{step_in, gap_in, gap_in, gap_in}});
    try_way(passed_through, {{step_in, a_gap, step_out, a_gap}});
    // The ball turns only before an obstacle or an earlier cell. Before an earlier cell, a later
    // one on the fourth side would make this cell a saddle.
    const Values fourth = is_empty[cell - steps[back]] ? Values{gap_in} : a_gap;
    try_way(passed_through, {{step_in, step_out, gap_in, fourth}});
    try_way(passed_through, {{step_in, fourth, gap_in, step_out}});
  }
  for (int number = 0; number <= role; ++number) narrow({cell, number}, kept[number]);
  // A route has only one start and one end.
  if (kept[role] != the_start && kept[role] != the_end) return;
  for (const int other : cells) {
    if (other != cell) narrow({other, role}, ~kept[role]);
  }
}

// THE FACE RULE. Time switches between rising and falling just twice round a face. If the known
// arrows show both switches, then the edges between two arrows that agree must agree with them.
void apply_face_rule(const std::vector<Question>& walk) {
  const auto arrow_at = [&](std::size_t i) {
    const Values values = values_of(walk[i]);
    return ((values & out) != 0 ? out : 0U) | ((values & in) != 0 ? in : 0U);
  };
  static std::vector<std::size_t> known;
  known.clear();
  for (std::size_t i = 0; i < walk.size(); ++i) {
    if (arrow_at(i) != any_edge) known.push_back(i);
  }
  if (known.empty()) return;
  known.push_back(known.front());
  int switches = 0;
  for (std::size_t k = 1; k < known.size(); ++k)
    switches += arrow_at(known[k - 1]) != arrow_at(known[k]) ? 1 : 0;
  if (switches > 2) has_conflict = true;
  for (std::size_t k = 1; switches == 2 && k < known.size(); ++k) {
    const Values arrow = arrow_at(known[k]);
    if (arrow_at(known[k - 1]) != arrow) continue;
    for (std::size_t i = known[k - 1]; i != known[k]; i = (i + 1) % walk.size())
      narrow(walk[i], arrow);
  }
}

// Finds the edges that still have one of these values. The result has a bit for each edge.
unsigned edges_with(const std::vector<Question>& walk, Values values) {
  unsigned edges = 0;
  for (std::size_t i = 0; i < walk.size(); ++i)
    edges |= (values_of(walk[i]) & values) != 0 ? 1U << i : 0;
  return edges;
}

// STEPPED SIDES. A side of a face that is all steps leaves no time for a cell on the other side.
// So each side needs a gap, unless the other is a single edge. This tries each place for the valley
// and the peak, so it includes the face rule.
void apply_stepped_sides(const std::vector<Question>& walk) {
  const std::size_t length = walk.size();
  const unsigned all = (1U << length) - 1;
  const std::array<unsigned, 4> may{{edges_with(walk, out), edges_with(walk, in),
                                     edges_with(walk, gap_out), edges_with(walk, gap_in)}};
  std::array<unsigned, 4> kept{};  // These edges keep step_out, step_in, gap_out and gap_in.
  for (std::size_t valley = 0; valley < length; ++valley) {
    unsigned rising = 0;
    for (std::size_t peak = valley + 1; peak < valley + length; ++peak) {
      rising |= 1U << (peak - 1) % length;
      const unsigned falling = all - rising;
      if ((rising & ~may[0]) != 0) break;
      const unsigned rising_gaps = has_several(falling) ? rising & may[2] : all;
      const unsigned falling_gaps = has_several(rising) ? falling & may[3] : all;
      if ((falling & ~may[1]) != 0 || rising_gaps == 0 || falling_gaps == 0) continue;
      // If a side needs a gap and has only one place for it, that edge cannot be a step.
      kept[0] |= has_several(rising_gaps) ? rising : rising - rising_gaps;
      kept[1] |= has_several(falling_gaps) ? falling : falling - falling_gaps;
      kept[2] |= rising;
      kept[3] |= falling;
    }
  }
  for (std::size_t i = 0; i < length; ++i) {
    Values values = 0;
    for (unsigned bit = 0; bit < 4; ++bit) values |= (kept[bit] >> i & 1U) << bit;
    narrow(walk[i], values);
  }
}

// PROPAGATION. Applies the waiting rules until none crosses out any more. False at a conflict.
bool propagate() {
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
  for (std::size_t next = 0; next < waiting.size(); ++next) {
    const int rule = waiting[next];
    is_waiting[rule] = false;
    if (has_conflict) continue;
    if (rule < grid_size) {
      apply_cell_rule(rule);
    } else {
      const Face& face = faces[rule - grid_size];
      (face.is_small_ring ? apply_stepped_sides : apply_face_rule)(face.walk);
    }
  }
  waiting.clear();
  return !std::exchange(has_conflict, false);
}

// The rules can miss a large circle of arrows, so a labelling counts only if a real ball wins.
void replay() {
  const auto start = std::find_if(cells.begin(), cells.end(),
                                  [](int cell) { return possible[cell][role] == the_start; });
  if (start == cells.end()) return;
  std::array<bool, grid_size> is_free = is_empty;
  int ball = *start;
  is_free[ball] = false;
  for (int rolls = 0; rolls < best; ++rolls) {
    int side = 0;
    while (side < 4 && possible[ball][side] != step_out) ++side;
    if (side == 4 && std::count(is_free.begin(), is_free.end(), true) == 0) best = rolls;
    if (side == 4) return;
    while (is_free[ball + steps[side]]) is_free[ball += steps[side]] = false;
  }
}

// Tries every labelling that is still possible. The start is near the given cell.
// NOLINTNEXTLINE(misc-no-recursion): each call narrows one of under 1,800 edges.
void search(int near_start) {
  int stops = 0;
  int top_score = -1;
  Question next{};
  for (const int cell : cells) {
    const auto may_step = [&](int side) { return (possible[cell][side] & a_step) != 0; };
    stops += (may_step(0) && may_step(2)) || (may_step(1) && may_step(3)) ? 0 : 1;
    // The next edge is one that is partly known, and as far from the start as possible.
    const int distance = std::abs(cell / stride - near_start / stride) +
                         std::abs(cell % stride - near_start % stride);
    for (const int side : {1, 2}) {
      const Values values = possible[cell][side];
      const int score = (values == any_edge ? 0 : 100) + distance;
      if (!has_several(values) || score <= top_score) continue;
      top_score = score;
      next = {cell, side};
    }
  }
  // THE BOUND. A route has one roll fewer than it has stops, and these stops are certain.
  if (stops - 1 >= best) return;
  if (top_score < 0) return replay();

  const Values first = values_of(next) & ~(values_of(next) - 1);
  for (const Values answer : {first, ~first}) {
    const std::size_t mark = changes.size();
    narrow(next, answer);
    if (propagate()) search(near_start);
    undo(mark);
  }
}

// THE ENDPOINTS. The colours say where they may be. The start is tried in one small square after
// another, so that the strict rule for a cell that is passed through applies nearly everywhere.
void try_starts_of_colour(int colour) {
  int surplus = 0;
  for (const int cell : cells) surplus += colour_of(cell) == colour ? 1 : -1;
  if (surplus != 0 && surplus != 1) return;
  const int end_colour = surplus == 1 ? colour : 1 - colour;
  constexpr int side = 8;  // A square is named by its top left cell.
  const auto square_of = [](int cell) {
    return cell - cell / stride % side * stride - cell % side;
  };
  for (int square = 0; square < grid_size; ++square) {
    if (square != square_of(square)) continue;
    for (const int cell : cells) {
      const bool may_start = colour_of(cell) == colour && square_of(cell) == square;
      narrow({cell, role}, passed_through | (may_start ? the_start : 0U) |
                               (colour_of(cell) == end_colour ? the_end : 0U));
    }
    if (propagate()) search(square + side / 2 * (stride + 1));
    undo(0);
  }
}

// Walks round a face with it on the right hand: at each cell, the walk turns as far right as it
// can.
void trace_face(int cell, int side) {
  Face face{{}, true};
  std::array<bool, grid_size> is_passed{};
  while (face_on_right[cell][side] < 0) {
    face_on_right[cell][side] = static_cast<int>(faces.size());
    face.walk.push_back({cell, side});
    if (std::exchange(is_passed[cell], true) || face.walk.size() > longest_small_ring)
      face.is_small_ring = false;
    cell += steps[side];
    for (side = (side + 1) % 4; !is_empty[cell + steps[side]];) side = (side + 3) % 4;
  }
  if (!face.walk.empty()) faces.push_back(face);
}

int fewest_rolls() {
  if (cells.size() == 1) return 0;  // The rules speak of edges, so they need two cells.
  face_on_right.fill({{-1, -1, -1, -1}});
  for (const int cell : cells) {
    possible[cell][role] = passed_through | the_start | the_end;
    for (int side = 0; side < 4; ++side) {
      if (!is_empty[cell + steps[side]]) continue;
      possible[cell][side] = any_edge;
      trace_face(cell, side);
    }
  }
  for (const int colour : {0, 1}) try_starts_of_colour(colour);
  return best == no_route ? -1 : best;
}

bool read_board(std::istream& input) {
  int height = 0;
  int width = 0;
  input >> height >> width;
  if (height < 1 || height > most_side || width < 1 || width > most_side) return false;
  for (int index = 0; index < height * width; ++index) {
    const int cell = (index / width + 1) * stride + index % width + 1;
    char symbol = 0;
    input >> symbol;
    if (symbol != '.' && symbol != '*') return false;
    is_empty[cell] = symbol == '.';
    if (is_empty[cell]) cells.push_back(cell);
  }
  return true;
}

}  // namespace

// The program uses game.in and game.out, or the standard streams if there is no game.in.
int main() {
  std::ifstream file("game.in");
  if (!read_board(file.is_open() ? file : std::cin)) {
    std::cerr << "a board is a height and a width up to 30, then the rows of . and *\n";
    return 2;
  }
  const int answer = fewest_rolls();
  std::ofstream game_out;
  if (file.is_open()) game_out.open("game.out");
  (file.is_open() ? game_out : std::cout) << answer << '\n';
  return 0;
}
