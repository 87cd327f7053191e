#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <vector>

#include "solver/large/boxes.hpp"
#include "solver/order/tree_search.hpp"

namespace game {

// The values that each variable of the whole board has left.
using Domains = Table<Variable, std::uint8_t>;

// The statement that a variable of the whole board has one of these values.
struct Literal {
  Variable variable;
  Values values;
};

// What the stage takes for granted when it reasons about a part of the board.
struct Premises {
  const Board& board;
  const Prunings& prunings;
  // No cell outside these boxes is an endpoint.
  std::vector<Box> windows;
  // If this is not no_cell, the route starts here. The stage makes that cell its first window.
  Cell fixed_start;
  // For each colour, this says whether an endpoint may have it.
  std::array<bool, 2> endpoint_colours;

  bool may_be_endpoint(Position place) const {
    return std::any_of(windows.begin(), windows.end(),
                       [&](Box window) { return window.contains(place); }) &&
           endpoint_colours[static_cast<std::size_t>((place.row + place.column) % 2)];
  }
};

// What a step of the stage shows about the routes that meet the premises.
struct Finding {
  // The kind is unknown if the step gave up, as when its budget ran out.
  enum Kind { consistent, contradictory, unknown };

  Kind kind = consistent;
  // This is close to the contradiction, if there is one.
  Position place{0, 0};
};

// What all the patches of one thread have in common. The count of work is shared by all threads.
struct Context {
  const Premises& premises;
  RuleCache& rules;
  std::atomic<std::int64_t>& work;
  Pacer& pacer;
};

// The rules of the order search, for one box of a large board. Nothing is required of the cells
// outside the box, so whatever follows here holds for every route that meets the premises inside
// it. A patch takes time and memory for its box alone. All places are those of the whole board.
class Patch {
 public:
  Patch(const Context& context, Box box);
  // A patch gets half the room of an order search, as one of those may be running beside it.
  static bool fits(Box box) { return Propagator::fits_in_memory(2 * box.height(), box.width()); }

  // Narrows the patch's variables to these values.
  void load(const Domains& domains);
  // Writes out the values of the cells of an area, and of their right and lower edges.
  void store(Box area, Domains& domains) const;
  void require(Literal literal);
  // Requires the box to hold this endpoint, the_start or the_end, and not the other.
  void require_only(Values endpoint);

  // Tries each value of each edge of these cells, and removes the value if it leads straight to a
  // conflict. It goes on until no more values go, or the budget is spent. False on a contradiction.
  // (The field's term is failed-literal probing.)
  bool probe(const std::vector<Position>& cells, std::int64_t budget);
  bool has_run_out_of_budget() const { return has_run_out_of_budget_; }

  // Searches for ways to decide all the edges of these cells. For each way that it finds, it calls
  // `on_way` with the number of stops on the cells. That returns the most stops that later ways may
  // have: any_number_of_stops for no limit, or a negative number to end the search. The finding is
  // unknown if the budget ran out, and otherwise says whether a way was found. Nothing may follow
  // this call.
  Finding search(const std::vector<Position>& places, std::int64_t budget,
                 const std::function<int(int stops)>& on_way);

  // Gives a place close to the last conflict.
  Position trouble() const;

 private:
  Cell cell_at(Position place) const {
    return board_.cell_at(
        {place.row - frame_.first.row + 1, place.column - frame_.first.column + 1});
  }
  Position place_of(Cell cell) const {
    const Position place = board_.position_of(cell);
    return {place.row + frame_.first.row - 1, place.column + frame_.first.column - 1};
  }
  void forbid(Values endpoint);
  void charge(std::int64_t work_since_building);
  bool probe_edge(Variable edge, Table<Variable, std::uint8_t>& passed);

  Context context_;
  Box box_;
  // This is the box with a rim of one cell, which `board_` is a copy of.
  Box frame_;
  Board board_;
  Propagator propagator_;
  Network& network_ = propagator_.network;
  std::int64_t work_charged_ = 0;
  bool has_run_out_of_budget_ = false;
};

}  // namespace game
