#include "solver/order/propagator.hpp"

#include <algorithm>
#include <utility>

#include "solver/model/face_rule.hpp"

namespace game {
namespace {

// Finds the cells, blocks and faces of a box, and gives each its rule.
class Builder {
 public:
  Builder(Propagator& propagator, Box box, const std::function<bool(Cell)>& may_be_endpoint,
          Pacer& pacer)
      : propagator_(propagator),
        board_(propagator.board),
        pacer_(pacer),
        places_(board_.grid_size()) {
    for (const Cell cell : cells_) {
      Place& place = places_[cell];
      place.is_inside = box.contains(board_.position_of(cell));
      place.colour = board_.colour(cell);
      place.may_be_endpoint = place.is_inside && may_be_endpoint(cell);
      if (place.may_be_endpoint) propagator.endpoints.add_candidate(Variables::of(cell));
    }
  }

  // The walks that enter the box from outside come first, so that each is followed from there. Any
  // other walk is a whole face, and may begin at a dark cell.
  void add_faces() {
    for (const bool is_whole : {false, true}) {
      for (const Cell cell : cells_) {
        pacer_.step();
        if (places_[cell].is_inside != is_whole || (is_whole && places_[cell].colour != 0))
          continue;
        for (const Direction heading : all_directions) {
          const Cell next = board_.neighbour(cell, heading);
          if (board_.is_empty(next) && places_[next].is_inside && !has_walked(cell, heading))
            add_face(cell, heading);
        }
      }
    }
  }

  void add_cells_outside_blocks() {
    for (const Cell cell : cells_) {
      pacer_.step();
      if (!places_[cell].is_inside || places_[cell].is_in_block) continue;
      for (const Direction side : all_directions) add_edge_slot(cell, side);
      add_cell_slot(cell);
      propagator_.network.finish_pack(static_cast<Pack>(places_[cell].colour));
    }
  }

 private:
  struct Place {
    bool is_inside;
    bool may_be_endpoint;
    bool is_in_block;
    int colour;
    // This has a bit for each direction in which a walk has left the cell.
    unsigned headings_walked;
    int last_walk;
  };

  bool has_walked(Cell cell, Direction heading) const {
    return (places_[cell].headings_walked >> index_of(heading) & 1U) != 0;
  }
  void add_edge_slot(Cell cell, Direction side) {
    const bool exists = board_.is_empty(board_.neighbour(cell, side));
    propagator_.network.add_slot(propagator_.variables.edge(cell, side),
                                 exists ? Values{any_edge} : 0);
  }
  void add_cell_slot(Cell cell) {
    propagator_.network.add_slot(Variables::of(cell),
                                 places_[cell].may_be_endpoint ? any_cell : passed_through);
  }

  // Walks with the face on the right hand, until the walk is back or has left the box.
  void add_face(Cell first, Direction first_heading) {
    Cell cell = first;
    Direction heading = first_heading;
    bool fits_a_pack = places_[first].is_inside;
    Pack blocked_corners = 0;
    ++walks_;
    walk_.clear();
    do {
      Place& place = places_[cell];
      place.headings_walked |= 1U << index_of(heading);
      walk_.push_back({propagator_.variables.edge(cell, heading), away_from(place.colour)});
      if (std::exchange(place.last_walk, walks_) == walks_ ||
          size_of(walk_) > most_edges_of_a_face_pack)
        fits_a_pack = false;
      cell = board_.neighbour(cell, heading);
      heading = right_of(heading);
      for (; !board_.is_empty(board_.neighbour(cell, heading)); heading = left_of(heading)) {
        if (fits_a_pack) blocked_corners |= cell == first ? 1 : Pack{1} << walk_.size();
      }
    } while (places_[cell].is_inside && !has_walked(cell, heading));

    if (fits_a_pack && blocked_corners == 0) {
      add_block(first, first_heading);
    } else if (fits_a_pack && walk_.size() >= 6) {
      for (const LongFaces::Stride stride : walk_)
        propagator_.network.add_slot(stride.edge, any_edge);
      propagator_.network.finish_pack(blocked_corners);
    } else {
      propagator_.long_faces.add(walk_, places_[first].is_inside);
    }
  }

  void add_block(Cell corner, Direction heading) {
    for (int corners = 0; corners < 4; ++corners) {
      places_[corner].is_in_block = true;
      for (const Direction side : {heading, opposite(heading), left_of(heading)})
        add_edge_slot(corner, side);
      add_cell_slot(corner);
      corner = board_.neighbour(corner, heading);
      heading = right_of(heading);
    }
    propagator_.network.finish_pack(0);
  }

  Propagator& propagator_;
  const Board& board_;
  Pacer& pacer_;
  const std::vector<Cell> cells_ = board_.empty_cells();
  Table<Cell, Place> places_;
  std::vector<LongFaces::Stride> walk_;
  int walks_ = 0;
};

}  // namespace

Propagator::Propagator(const Board& of_board, Box box,
                       const std::function<bool(Cell)>& may_be_endpoint, const Prunings& prunings,
                       RuleCache& rules, Pacer& pacer)
    : board(of_board), network(board, rules) {
  Builder builder(*this, box, may_be_endpoint, pacer);
  if (prunings.faces) builder.add_faces();
  builder.add_cells_outside_blocks();
}

// The rules of the packs are the cheapest, so the other rules wait until no pack is queued.
bool Propagator::propagate() {
  int seen = changes_seen_;
  while (network.propagate() && seen < network.count_changes()) {
    for (; seen < network.count_changes() && !network.has_conflict(); ++seen) {
      const Network::Change change = network.change(seen);
      if (Variables::kind_of(change.variable) == Variables::of_cell) {
        endpoints.notice(change);
      } else if (long_faces.has(change.variable)) {
        long_faces.notice(change);
      }
    }
  }
  network.set(changes_seen_, seen);
  return !network.has_conflict();
}

Route read_route(const Board& board, const std::function<Values(Variable)>& values_of) {
  const Variables variables(board);
  const std::vector<Cell> cells = board.empty_cells();
  const auto start = std::find_if(cells.begin(), cells.end(), [&](Cell cell) {
    return values_of(Variables::of(cell)) == the_start;
  });
  if (start == cells.end()) return {};
  Route route{board.position_of(*start), {}};
  Board uncovered = board;
  Cell ball = *start;
  int colour = board.colour(ball);
  for (std::size_t covered = 1; covered < cells.size(); ++covered, colour = 1 - colour) {
    uncovered.set_empty(ball, false);
    Cell next = no_cell;
    for (const Direction side : all_directions) {
      if (!uncovered.is_empty(board.neighbour(ball, side))) continue;
      // This neighbour is yet to be covered, so time must run towards it.
      const Values values = values_of(variables.edge(ball, side)) & away_from(colour);
      if (values == 0) return {};
      if ((values & a_step) == 0) continue;
      next = board.neighbour(ball, side);
      if (route.moves.empty() || route.moves.back() != side) route.moves.push_back(side);
    }
    if (next == no_cell) return {};
    ball = next;
  }
  return route;
}

}  // namespace game
