#include "solver/count/tally.hpp"

namespace game {

// The route from an orbit's leader stands for its images too (see presolve/symmetries.hpp).
void Tally::take(const Route& route, Part finder) {
  if (!symmetries_.is_leader(route.start) || !race_.accept(route, finder)) return;
  for (const Route& image : symmetries_.images_of(route)) {
    if (!has_enough()) add(image);
  }
}

void Tally::add(const Route& route) {
  if (count_.routes++ == 0 || route.rolls() < best_.rolls()) {
    best_ = route;
    count_.shortest = 0;
  }
  if (route.rolls() == best_.rolls()) ++count_.shortest;
  const Route whole = rest_.with_opening(route);
  starts_.insert(rest_.board().cell_at(whole.start));
  try {
    if (counting_.on_route) counting_.on_route(whole);
  } catch (...) {
    // The exception waits here, as the solver would take a Stop or a std::bad_alloc for its own.
    thrown_ = std::current_exception();
  }
}

Count Tally::count() const {
  if (thrown_) std::rethrow_exception(thrown_);
  Count count = count_;
  for (const Cell start : starts_) count.starts.push_back(rest_.board().position_of(start));
  return count;
}

}  // namespace game
