#include "solver/sweep/sweep.hpp"

#include <algorithm>
#include <utility>

namespace game {
namespace {

// These are choices among the roots of a cut, for Crossing::Plan.
constexpr unsigned none_above = 1U << no_endpoint;
constexpr unsigned one_above = 1U << only_start | 1U << only_end;
constexpr unsigned both_above = 1U << both_endpoints;

// The forecast takes these from lattices of pillars. The two sweeps take turns, so each grows by
// the square of the first number. The second is the whole work divided by that up to the meeting.
constexpr double growth_for_each_row = 1.27;
constexpr double whole_for_the_meeting = 2.5;
constexpr double largest_forecast = 1e15;

// A way back is long only among very many candidates, and the searches have to look at those too.
// Giving up would seldom help, so the way back may use this many times the memory that is left.
constexpr std::int64_t budgets_of_the_way_back = 4;

// No edge crosses the top or the bottom of the board, so each has one word, of blank letters.
void add_blank_word(Cut& cut, EndpointSet above, int width, std::int64_t most_bytes) {
  DiagramBuilder builder(width, most_bytes);
  std::array<Arc, 4> roots{};
  roots[above] = {end_of_word, 0};
  for (int column = 0; column < width; ++column) {
    DiagramBuilder::Draft draft;
    builder.add(draft, 0, roots[above]);
    roots[above] = builder.finish(draft);
  }
  builder.move_to(cut, roots);
}

}  // namespace

Sweep::Sweep(Board board, const Table<Cell, unsigned>& endpoints, const Prunings& prunings,
             std::int64_t most_bytes)
    : board_(std::move(board)), tiles_(board_, endpoints, prunings), most_bytes_(most_bytes) {
  add_blank_word(down_[0], no_endpoint, board_.width(), most_bytes);
  add_blank_word(up_[board_.height()], both_endpoints, board_.width(), most_bytes);
}

bool Sweep::advance(int rolls_to_beat) {
  if (way_back_) return way_back_->advance(rolls_to_beat);
  if (!crossing_) begin_crossing();
  if (crossing_->advance()) end_crossing();
  return false;
}

void Sweep::begin_crossing() {
  // While they approach each other, the sweep whose last row was cheaper goes next.
  const bool goes_up =
      phase_ == Phase::meeting ? last_steps_up_ < last_steps_down_ : phase_ == Phase::up_to_the_top;
  heading_ = goes_up ? Heading::up : Heading::down;
  const int row = goes_up ? up_at_ : down_at_ + 1;
  Crossing::Plan plan{row, heading_, &down_[row - 1], &down_[row], none_above | one_above,
                      0,   &up_[row]};
  if (goes_up) {
    plan.from = &up_[row];
    plan.to = &up_[row - 1];
    plan.wanted = phase_ == Phase::meeting ? one_above | both_above : both_above;
  } else if (phase_ == Phase::down_again) {
    plan.wanted = row <= meeting_cut_ ? both_above : none_above | one_above | both_above;
    plan.filtered = one_above | both_above;
  }
  crossing_ = std::make_unique<Crossing>(board_, tiles_, plan, bytes_left());
}

void Sweep::end_crossing() {
  earlier_steps_ += crossing_->steps() + 1;
  (heading_ == Heading::up ? last_steps_up_ : last_steps_down_) = crossing_->steps();
  crossing_.reset();
  if (heading_ == Heading::up) --up_at_;
  if (heading_ == Heading::down) ++down_at_;
  if (phase_ == Phase::down_again) up_[down_at_] = {};
  update_forecast();

  if (phase_ == Phase::meeting && down_at_ == up_at_) {
    phase_ = Phase::up_to_the_top;
    meeting_cut_ = std::exchange(down_at_, 0);
  }
  // Cut 0 has only the blank word, so it needs no filter.
  if (phase_ == Phase::up_to_the_top && up_at_ <= 1) phase_ = Phase::down_again;
  if (phase_ == Phase::down_again && down_at_ == board_.height())
    way_back_ =
        std::make_unique<WayBack>(board_, tiles_, down_, budgets_of_the_way_back * bytes_left());
}

// The guess has no effect on the answer, only on the sweep's share of the turns. The work for a row
// grows until each sweep has gone about as far as the board is wide.
void Sweep::update_forecast() {
  if (phase_ != Phase::meeting) return;
  const int rows_left = up_at_ - down_at_;
  const int rows_done = board_.height() - rows_left;
  const int growing_rows = std::max(0, std::min(rows_left, 2 * board_.width() - rows_done));
  auto steps_of_a_row = static_cast<double>(std::min(last_steps_down_, last_steps_up_));
  auto until_the_meeting = static_cast<double>(steps());
  for (int row = 0; row < rows_left; ++row) {
    if (row < growing_rows) steps_of_a_row *= growth_for_each_row;
    until_the_meeting += steps_of_a_row;
  }
  forecast_ = static_cast<std::int64_t>(
      std::min(largest_forecast, whole_for_the_meeting * until_the_meeting));
}

std::int64_t Sweep::steps() const {
  return earlier_steps_ + tiles_.steps() + (crossing_ ? crossing_->steps() : 0) +
         (way_back_ ? way_back_->steps() : 0);
}

std::int64_t Sweep::bytes_left() const {
  std::int64_t bytes = most_bytes_;
  for (int row = 0; row <= board_.height(); ++row)
    bytes -= down_[row].nodes.bytes() + up_[row].nodes.bytes();
  return bytes;
}

}  // namespace game
