#pragma once

#include <cstdint>
#include <string>

#include "puzzle/route.hpp"
#include "solver/sweep/diagram.hpp"
#include "solver/sweep/links.hpp"
#include "solver/sweep/numbering.hpp"

namespace game {

// Finds a shortest route among the candidates that the downward sweep has left.
//
// A candidate is a tiling of the whole board. It meets the rules of every cell and every face, but
// time may still run in a cycle, with one endpoint inside it and the other outside:
//
//     . > . > .
//     ^   ^   v
//     . < S > .     each of the four faces has its two switches
//     ^   v   v
//     . < . < .
//
// A candidate with no cycle is a route. Its steps cannot form a loop, so they lead from the start
// through every cell. Time agrees with that path on every edge, or the edge would close a cycle
// with it. So each turn that the cell rule allowed is one that the ball really makes.
//
// The way back lays rows of tiles from the bottom of the board to the top, and drops a row that
// closes a cycle. What can follow depends only on the word and the links at the cut (links.hpp), so
// those two are a position, and only the cheapest way to each position is kept. The diagram of the
// cut gives the fewest stops above it of any candidate, which no route can beat. The search always
// goes on from the position where the stops below and that bound add up to the least, so the first
// route to reach the top is a shortest one. (The field's term is A* search.)
class WayBack {
 public:
  // Cut k lies under row k, so cut 0 is the top of the board.
  WayBack(const Board& board, Tiles& tiles, const Table<int, Cut>& cuts, std::int64_t most_bytes);

  // Goes on from one position. True once it has a route, or knows that none has under so many
  // rolls. Throws std::bad_alloc if the positions outgrow their memory.
  bool advance(int rolls_to_beat);
  // The route has no start if none was found.
  const Route& route() const { return route_; }
  std::int64_t steps() const { return steps_; }

 private:
  struct KnownPosition {
    int cut;
    // The position is written as text: the endpoints above the cut, the letters, and then the
    // links.
    std::string text;
    // No visit to the position has had fewer stops below it.
    int fewest_stops;
  };
  // This describes a row of tiles, or as much of one as has been laid.
  struct Row {
    // These stops lie in the row and below it.
    int stops;
    int fewest_stops_above;
    // These columns have a step on their right, and these an edge along which time runs back.
    Columns steps;
    Columns runs_back;
    Cell start;
  };
  // A visit is one way to come to a position, by a row of tiles from an earlier visit.
  struct Visit {
    int position;
    Row row;
    int earlier;
    int next_waiting;
  };

  void lay_rows();
  bool lay_tiles(int column, int node, unsigned carry, unsigned owed, Row row);
  void close_row(const Row& row);
  int number_of_position(int cut, const std::string& text);
  void add_visit(int cut, const std::string& position, const Row& row);
  bool takes_links(int cut, const std::string& word, int column) const;
  void read_route();

  const Board& board_;
  Tiles& tiles_;
  const Table<int, Cut>& cuts_;
  Numbering hashes_;
  Table<int, KnownPosition> positions_;
  // Visit 0 stands for none.
  Table<int, Visit> visits_{1};
  // For each total of stops, this is the head of a list of waiting visits, the newest first.
  Table<int, int> waiting_{board_.count_empty_cells() + 1};
  int total_ = 0;

  // These describe the visit from which the search is going on, and the word being made above it.
  int current_ = 0;
  int row_number_ = 0;
  std::string word_below_;
  Links links_below_{};
  std::string word_above_;
  Numbering failed_states_;

  Route route_;
  std::int64_t bytes_left_;
  std::int64_t steps_ = 0;
};

}  // namespace game
