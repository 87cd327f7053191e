#include "puzzle/replay.hpp"

#include "support/boards.hpp"
#include "support/catch.hpp"

namespace game::testing {

TEST_CASE("replay follows a winning route to each stop") {
  const Replay played = replay(parse_board(ring), parse_route("1 1 RDLU"));
  CHECK(played.verdict == Verdict::wins);
  CHECK(played.stops == std::vector<Position>{{1, 1}, {1, 3}, {3, 3}, {3, 1}, {2, 1}});
}

TEST_CASE("replay finds each kind of fault") {
  const auto play = [](const char* route) { return replay(parse_board(ring), parse_route(route)); };
  CHECK(play("0 1 R").verdict == Verdict::start_off_board);
  CHECK(play("1 4 L").verdict == Verdict::start_off_board);
  CHECK(play("2 2 R").verdict == Verdict::start_on_obstacle);
  CHECK(play("1 1 RL").verdict == Verdict::blocked_roll);
  CHECK(play("1 1 RL").stops.size() == 2);
  CHECK(play("1 1 RDLUR").verdict == Verdict::blocked_roll);
  CHECK(play("1 1 RDL").verdict == Verdict::cells_left);
  CHECK(play("1 1 RDL").cells_left == std::vector<Position>{{2, 1}});
}

}  // namespace game::testing
