#include "solver/large/components.hpp"

namespace game {

namespace {

constexpr int largest_area_of_a_group = 10000;

// Gathers components by flood fill. It spreads from an open cell to its eight neighbours, and on
// through groups of obstacles, because the rules of a face tie together all the edges round it.
class Gatherer {
 public:
  Gatherer(const Board& board, const Domains& domains, Pacer& pacer)
      : board_(board), pacer_(pacer), states_(board.grid_size(), State::done) {
    const Variables variables(board);
    for_each_place(Box::whole(board), [&](Position place) {
      const Cell cell = board.cell_at(place);
      if (!board.is_empty(cell)) states_[cell] = State::obstacle;
      for (const Direction side : {Direction::right, Direction::down}) {
        const Values values = domains[variables.edge(cell, side)];
        if (has_several(values)) states_[cell] = states_[board.neighbour(cell, side)] = State::open;
      }
    });
  }

  bool is_waiting(Position place) const { return states_[board_.cell_at(place)] == State::open; }

  Component gather_from(Position first) {
    component_ = {{}, {first, first}};
    take(first);
    // NOLINTNEXTLINE(modernize-loop-convert): the component grows as it is read.
    for (std::size_t next = 0; next < component_.cells.size(); ++next) {
      for_each_around(component_.cells[next], [&](Position place) {
        take(place);
        if (states_[board_.cell_at(place)] == State::obstacle) take_round_group(place);
      });
    }
    component_.box = with_margin(component_.box, 2, board_);
    return std::move(component_);
  }

 private:
  enum class State : std::uint8_t { open, obstacle, done };

  template <typename Visit>
  void for_each_around(Position place, Visit visit) {
    pacer_.step();
    for_each_place(with_margin({place, place}, 1, board_), visit);
  }

  void take(Position place) {
    if (!is_waiting(place)) return;
    states_[board_.cell_at(place)] = State::done;
    component_.cells.push_back(place);
    component_.box = hull(component_.box, {place, place});
  }

  // Takes the open cells round a group of obstacles. A vast group, such as the border's, would tie
  // too much together, so its rule is left to the search for cycles in time.
  void take_round_group(Position first) {
    std::vector<Position> group{first};
    Box box{first, first};
    states_[board_.cell_at(first)] = State::done;
    for (std::size_t next = 0; next < group.size(); ++next) {
      box = hull(box, {group[next], group[next]});
      for_each_around(group[next], [&](Position place) {
        if (states_[board_.cell_at(place)] != State::obstacle) return;
        states_[board_.cell_at(place)] = State::done;
        group.push_back(place);
      });
    }
    if (box.height() * box.width() > largest_area_of_a_group) return;
    component_.box = hull(component_.box, box);
    for (const Position obstacle : group)
      for_each_around(obstacle, [&](Position place) { take(place); });
  }

  const Board& board_;
  Pacer& pacer_;
  Table<Cell, State> states_;
  Component component_{};
};

}  // namespace

std::vector<Component> open_components(const Board& board, const Domains& domains, Pacer& pacer) {
  Gatherer gatherer(board, domains, pacer);
  std::vector<Component> components;
  for_each_place(Box::whole(board), [&](Position place) {
    if (gatherer.is_waiting(place)) components.push_back(gatherer.gather_from(place));
  });
  return components;
}

}  // namespace game
