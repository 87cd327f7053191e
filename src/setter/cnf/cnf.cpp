#include "setter/cnf/cnf.hpp"

#include <array>
#include <set>
#include <vector>

#include "base/failure.hpp"
#include "base/text.hpp"
#include "setter/cnf/formula.hpp"

namespace game {
namespace {

using Literals = Formula::Literals;

// An arc leads from an empty cell to an empty neighbour. It rises if the ball covers that neighbour
// later than the cell.
struct Arc {
  Cell from;
  Direction direction;
};

class Encoder {
 public:
  explicit Encoder(const Board& board)
      : board_(board), cells_(board.empty_cells()), variables_(board.grid_size()) {
    number_variables();
  }

  // The puzzle's bare rules, which are enough to make the formula exact.
  void add_rules(std::optional<int> most_rolls) {
    add_path();
    add_time();
    const Literals stops = add_rolling();
    if (most_rolls) formula_.add_at_most(*most_rolls, stops);
  }

  // Every route obeys the lemmas anyway, but a SAT solver would take long to find that out.
  void add_lemmas() {
    add_endpoint_times();
    add_colours();
    add_no_saddles();
    for (const std::vector<Arc>& face : faces()) {
      add_one_peak_and_valley(face);
      add_stepped_sides(face);
    }
  }

  const Formula& formula() const { return formula_; }

 private:
  struct Variables {
    int start = 0;
    int end = 0;
    // For the arc in each direction: whether the ball steps along it, and whether it rises.
    std::array<int, 4> step{};
    std::array<int, 4> rises{};
  };

  Cell head(Arc arc) const { return board_.neighbour(arc.from, arc.direction); }
  bool exists(Arc arc) const { return board_.is_empty(arc.from) && board_.is_empty(head(arc)); }
  Arc reverse(Arc arc) const { return {head(arc), opposite(arc.direction)}; }
  int step(Arc arc) const { return variables_[arc.from].step[index_of(arc.direction)]; }
  int rises(Arc arc) const { return variables_[arc.from].rises[index_of(arc.direction)]; }
  // The arcs come in clockwise order.
  std::vector<Arc> arcs_from(Cell cell) const {
    std::vector<Arc> arcs;
    for (const Direction direction : all_directions) {
      if (exists({cell, direction})) arcs.push_back({cell, direction});
    }
    return arcs;
  }

  // The first variables are those that legend() describes: five for each cell, obstacles too.
  void number_variables() {
    for (int index = 0; index < board_.height() * board_.width(); ++index) {
      const Cell cell = board_.cell_at({index / board_.width() + 1, index % board_.width() + 1});
      variables_[cell].start = formula_.new_variable();
      if (!board_.is_empty(cell)) formula_.add({-variables_[cell].start});
      for (const Direction direction : all_directions) {
        variables_[cell].step[index_of(direction)] = formula_.new_variable();
        if (!exists({cell, direction})) formula_.add({-step({cell, direction})});
      }
    }
    for (const Cell cell : cells_) {
      variables_[cell].end = formula_.new_variable();
      for (const Arc arc : arcs_from(cell)) {
        variables_[cell].rises[index_of(arc.direction)] =
            head(arc) < cell ? -rises(reverse(arc)) : formula_.new_variable();
      }
    }
  }

  // There is one start and one end. Each cell is the start or has one step in, and is the end or
  // has one step out. So the steps form a path, and perhaps loops beside it.
  void add_path() {
    Literals starts;
    Literals ends;
    for (const Cell cell : cells_) {
      Literals ways_in{starts.emplace_back(variables_[cell].start)};
      Literals ways_out{ends.emplace_back(variables_[cell].end)};
      for (const Arc arc : arcs_from(cell)) {
        ways_in.push_back(step(reverse(arc)));
        ways_out.push_back(step(arc));
      }
      formula_.add_exactly_one(ways_in);
      formula_.add_exactly_one(ways_out);
    }
    formula_.add_exactly_one(starts);
    formula_.add_exactly_one(ends);
  }

  // Each cell has a time stamp, which is 0 at the start and grows by one with each step. An arc
  // rises exactly when it leads to a higher stamp, and every step rises. No loop can rise all the
  // way round, so the path covers every cell.
  void add_time() {
    int bits = 1;
    while ((1 << bits) < size_of(cells_)) ++bits;
    Table<Cell, Literals> stamps(board_.grid_size());
    for (const Cell cell : cells_) stamps[cell] = formula_.new_variables(bits);
    for (const Cell cell : cells_) {
      const Literals next_stamp = formula_.successor(stamps[cell]);
      for (const int bit : stamps[cell]) formula_.add({-variables_[cell].start, -bit});
      for (const Arc arc : arcs_from(cell)) {
        formula_.add_equal(step(arc), stamps[head(arc)], next_stamp);
        formula_.add_less(rises(arc), stamps[cell], stamps[head(arc)]);
        formula_.add({-step(arc), rises(arc)});
      }
    }
  }

  // After a step, the ball goes straight on if the cell ahead is empty and is covered later.
  // Otherwise a roll stops here. Returns a variable for each cell, which is true if a roll stops
  // there.
  Literals add_rolling() {
    Literals stops;
    for (const Cell cell : cells_) {
      const int stop = stops.emplace_back(formula_.new_variable());
      for (const Arc back : arcs_from(cell)) {
        const int arrives = step(reverse(back));
        const Arc ahead{cell, opposite(back.direction)};
        if (exists(ahead)) formula_.add({-arrives, -rises(ahead), step(ahead)});
        formula_.add({-arrives, step(ahead), stop});
      }
    }
    return stops;
  }

  // The start is earlier than all its neighbours, and the end is later than all of its own.
  void add_endpoint_times() {
    for (const Cell cell : cells_) {
      for (const Arc arc : arcs_from(cell)) {
        formula_.add({-variables_[cell].start, rises(arc)});
        formula_.add({-variables_[cell].end, -rises(arc)});
      }
    }
  }

  // Each step changes the chessboard colour. So either both colours have equally many cells and the
  // route ends on the colour that it did not start on, or the start's colour has one cell more and
  // the route ends on that colour too.
  void add_colours() {
    const int starts_on_black = formula_.new_variable();
    int surplus = 0;
    for (const Cell cell : cells_) {
      const int sign = board_.colour(cell) == 0 ? 1 : -1;
      surplus += sign;
      const int starts_on_its_colour = sign * starts_on_black;
      formula_.add({-variables_[cell].start, starts_on_its_colour});
      formula_.add({-variables_[cell].end,
                    cells_.size() % 2 == 1 ? starts_on_its_colour : -starts_on_its_colour});
    }
    if (surplus != 0 && surplus != 1) formula_.add({-starts_on_black});
    if (surplus != 0 && surplus != -1) formula_.add({starts_on_black});
  }

  // A saddle is a cell whose neighbours are in turn later, earlier, later and earlier, as below. No
  // route has one.
  //
  // The empty cells form a plane graph, whose faces faces() lists. Where two edges of a face meet
  // at a cell, time switches direction either round the cell (one of the two neighbours is earlier
  // and the other later) or round the face (the cell is a peak or a valley of it). There are twice
  // as many such corners as edges. So by Euler's formula, the sum of (2 - switches) over all cells
  // and faces is 4. The start and the end have no switch, which gives those 4. Every other cell or
  // face has at least 2 switches, and so exactly 2. A saddle would have 4.
  //
  //       9
  //     1 5 2
  //       8
  void add_no_saddles() {
    for (const Cell cell : cells_) {
      const std::vector<Arc> arcs = arcs_from(cell);
      if (arcs.size() < 4) continue;
      formula_.add({rises(arcs[0]), -rises(arcs[1]), rises(arcs[2]), -rises(arcs[3])});
      formula_.add({-rises(arcs[0]), rises(arcs[1]), -rises(arcs[2]), rises(arcs[3])});
    }
  }

  // A face is the walk round a 2x2 block of empty cells, round a group of obstacles, or round the
  // outside of the board. Each arc belongs to one face, whose walk always turns as far left as it
  // can.
  std::vector<std::vector<Arc>> faces() const {
    std::vector<std::vector<Arc>> all;
    std::set<int> walked;
    for (const Cell cell : cells_) {
      for (Arc arc : arcs_from(cell)) {
        std::vector<Arc> face;
        while (walked.insert(step(arc)).second) {
          face.push_back(arc);
          arc = {head(arc), left_of(arc.direction)};
          while (!exists(arc)) arc.direction = right_of(arc.direction);
        }
        if (!face.empty()) all.push_back(face);
      }
    }
    return all;
  }

  // Round a face, time has exactly one peak and one valley. add_no_saddles() has the proof.
  void add_one_peak_and_valley(const std::vector<Arc>& face) {
    for (const int sign : {1, -1}) {
      Literals switches;
      for (std::size_t i = 0; i < face.size(); ++i) {
        const int before = sign * rises(face[i]);
        const int after = sign * rises(face[(i + 1) % face.size()]);
        const int is_switch = switches.emplace_back(formula_.new_variable());
        formula_.add({-before, after, is_switch});
        formula_.add({-is_switch, before});
        formula_.add({-is_switch, -after});
      }
      formula_.add_exactly_one(switches);
    }
  }

  // A face has two sides from its valley to its peak. If the ball steps all along one, that side
  // uses up every time in between, so the other side cannot have a cell of its own. These clauses
  // are written only for faces of up to 8 arcs that pass no cell twice.
  void add_stepped_sides(const std::vector<Arc>& face) {
    const std::size_t size = face.size();
    std::set<Cell> cells;
    std::vector<Arc> backwards;
    for (const Arc arc : face) {
      cells.insert(arc.from);
      backwards.insert(backwards.begin(), reverse(arc));
    }
    if (size > 8 || cells.size() < size) return;
    for (const std::vector<Arc>& walk : {face, backwards}) {
      for (std::size_t before = 0; before < size; ++before) {
        // If time falls to a valley and the ball steps on from there, the next arc still rises.
        Literals clause{rises(walk[before])};
        for (std::size_t steps = 1; steps + 2 <= size; ++steps) {
          clause.push_back(-step(walk[(before + steps) % size]));
          clause.push_back(rises(walk[(before + steps + 1) % size]));
          formula_.add(clause);
          clause.pop_back();
        }
      }
    }
  }

  const Board& board_;
  std::vector<Cell> cells_;
  Table<Cell, Variables> variables_;
  Formula formula_;
};

std::string legend(const Board& board, std::optional<int> most_rolls) {
  const std::string width = std::to_string(board.width());
  return "c Satisfiable just when a route wins on this " + std::to_string(board.height()) + "x" +
         width + " board" + (most_rolls ? " in at most " + count_of(*most_rolls, "roll") : "") +
         ".\nc To read the route from a model, count rows and columns from 1, and for each cell\n"
         "c let k = 5 * ((row - 1) * " +
         width +
         " + column - 1). Variable k+1 is true for the start.\n"
         "c Variables k+2, k+3, k+4 and k+5 say that the ball steps up, right, down or left\n"
         "c from that cell. Follow the steps from the start: each straight run is one roll.\n";
}

}  // namespace

std::string cnf_text(const Board& board, std::optional<int> most_rolls, Lemmas lemmas) {
  const int cells = board.height() * board.width();
  if (cells > most_cells_in_cnf) {
    throw Failure("cnf takes a board of up to " + count_of(most_cells_in_cnf, "cell") +
                  ", such as 60x60, but this one has " + std::to_string(cells));
  }
  Encoder encoder(board);
  encoder.add_rules(most_rolls);
  if (lemmas == Lemmas::included) encoder.add_lemmas();
  return legend(board, most_rolls) + encoder.formula().dimacs();
}

}  // namespace game
