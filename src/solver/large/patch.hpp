#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <vector>

#include "sat/enumerator.hpp"
#include "solver/large/boxes.hpp"
#include "solver/order/model.hpp"

namespace game {

// The values that each variable of the whole board has left.
using Domains = Table<Variable, std::uint8_t>;

// What is taken for granted in reasoning about a part of the board.
struct Premises {
  const Board& board;
  const Prunings& prunings;
  // No cell outside these is an endpoint.
  std::vector<Box> windows;
  Cell fixed_start;
  // For each colour, whether an endpoint may have it.
  std::array<bool, 2> endpoint_colours;

  bool may_be_endpoint(Position place) const {
    return endpoint_colours[static_cast<std::size_t>(board.colour(board.cell_at(place)))] &&
           std::any_of(windows.begin(), windows.end(),
                       [&](Box window) { return window.contains(place); });
  }
};

// The work of all the patches of a board, on any thread.
using Meter = std::atomic<std::int64_t>;

// The order search's rules for a box of the board alone. It has a rim of one cell on which nothing
// is required, so what follows in it holds for every route that meets the premises inside the box.
// Its time and memory are those of the box. All places are those of the whole board.
class Patch {
 public:
  enum class Verdict { consistent, contradictory, unknown };

  Patch(const Premises& premises, Box box, Meter& meter, Pacer& pacer);
  // It gets half the room of an order search, as one of those may be running beside it.
  static bool fits(Box box) { return OrderModel::fits_in_memory(2 * box.height(), box.width()); }

  void load(const Domains& domains);
  // Gives out the values of the cells of an area, and of their right and lower edges.
  void store(Box area, Domains& domains) const;
  // The literal is about a cell of the box, or one of those two edges.
  void require(Literal literal);
  // Has the box hold this endpoint, Variables::the_start or the_end, and not the other.
  void require_only(Values endpoint);

  // Failed-literal probing: tries each value of each edge of these cells, and removes it if it
  // leads to a conflict, until no more go or the budget is spent. False on a contradiction.
  bool probe(const std::vector<Position>& cells, std::int64_t budget);
  // Searches for values for all the edges of these cells. If `best` is given, it looks for those
  // with the fewest stops, and shows it each that is better than the last. Nothing may follow this.
  Verdict search(const std::vector<Position>& places, std::int64_t budget,
                 const std::function<void(int stops)>& best = {});
  // Shows `each` every way of giving values to those edges, until it says no. The verdict is
  // unknown if that or the budget cut it short. Nothing may follow this either.
  Verdict list(const std::vector<Position>& places, std::int64_t budget,
               const std::function<bool()>& each);

  Cdcl& cdcl() { return cdcl_; }
  Literal literal_for(Literal of_whole_board) const;
  // Near the last conflict.
  Position trouble() const;
  std::int64_t work() const { return OrderModel::work_to_build(board_) + cdcl_.work(); }

 private:
  Cell cell_at(Position place) const {
    return board_.cell_at(
        {place.row - frame_.first.row + 1, place.column - frame_.first.column + 1});
  }
  void charge_work();
  void branch_on(const std::vector<Position>& places);
  Cdcl::Outcome search_until(std::int64_t give_up_at);
  bool settle();
  bool probe_edge(Variable edge);
  int count_stops(const std::vector<Cell>& cells) const;

  const Premises& premises_;
  Meter& meter_;
  std::int64_t work_charged_ = 0;
  Pacer& pacer_;
  Box box_;
  // The box with its rim.
  Box frame_;
  Board board_;
  Box inside_;
  Variables variables_{board_};
  OrderModel model_;
  Cdcl& cdcl_ = model_.cdcl;
  Enumerator enumerator_;
  // The region of all the cells that may be endpoints, if there are any.
  Variable region_ = no_variable;
  // The values that are known to pass their probe in this round.
  Table<Variable, std::uint16_t> passed_;
};

}  // namespace game
