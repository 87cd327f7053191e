#include "cli/opening.hpp"

#include "base/failure.hpp"
#include "io/write/text_writer.hpp"

namespace game {
namespace {

class Argument final : public ByteSource {
 public:
  explicit Argument(const std::string& text) : text_(text) {}

  int get() override {
    return next_ < text_.size() ? static_cast<unsigned char>(text_[next_++]) : EOF;
  }
  bool is_ready() override { return true; }

 private:
  const std::string& text_;
  std::size_t next_ = 0;
};

}  // namespace

Claim read_opening(const std::string& text) {
  const auto refusal = [&] {
    return Failure("--from takes 'ROW COLUMN [MOVES]', in quotes, not " + quote(text));
  };
  if (text.find_first_not_of("0123456789") == std::string::npos) throw refusal();
  Argument source(text);
  RouteReader reader(source, "--from");
  const std::optional<Claim> claim = reader.read();
  if (!claim || !claim->route || reader.read()) throw refusal();
  return *claim;
}

Route opening_on(const Board& board, const Claim& opening) {
  Route route = opening.route_on(board);
  const Replay played = replay(board, route);
  if (played.verdict == Verdict::wins || played.verdict == Verdict::cells_left) return route;
  throw Failure("--from: " + fault_text(route, played, opening.dialect));
}

}  // namespace game
