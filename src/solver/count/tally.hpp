#pragma once

#include <exception>
#include <set>

#include "solver/collector.hpp"
#include "solver/count.hpp"
#include "solver/count/race.hpp"
#include "solver/presolve/symmetries.hpp"
#include "solver/remainder.hpp"

namespace game {

// Counts the routes of a remainder. It has no number of rolls to beat, so the searches cut nothing
// by its length.
class Tally final : public Collector {
 public:
  Tally(const Remainder& rest, const Symmetries& symmetries, const Counting& counting)
      : Collector(rest.board()),
        rest_(rest),
        symmetries_(symmetries),
        counting_(counting),
        race_(counting.most_bytes_remembered) {}

  int rolls_to_beat() const override { return too_many_rolls; }
  Route best_route() const override { return best_; }
  bool has_enough() const override { return count_.routes >= counting_.most || thrown_; }
  bool listens_to(Part finder) const override {
    return race_.winner() == Part::none || race_.winner() == finder;
  }

  // Gives the count so far, or throws what Counting::on_route has thrown.
  Count count() const;

 private:
  void take(const Route& route, Part finder) override;
  void add(const Route& route);

  const Remainder& rest_;
  const Symmetries& symmetries_;
  const Counting& counting_;
  Race race_;
  Count count_;
  Route best_;
  std::set<Cell> starts_;
  std::exception_ptr thrown_;
};

}  // namespace game
