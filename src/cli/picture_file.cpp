#include "cli/picture_file.hpp"

#include <utility>

#include "os/input.hpp"

namespace game {

constexpr std::size_t most_bytes_in_memory = 1 << 20;

void PictureFile::append(const std::string& figure) {
  if (latest_boards_.size() > most_bytes_in_memory) {
    if (!folder_) earlier_boards_.emplace(folder_.emplace() / "picture");
    earlier_boards_->write(latest_boards_);
    latest_boards_.clear();
  }
  latest_boards_ += figure;
}

void PictureFile::write(const std::string& path) {
  Output output(path);
  std::optional<Input> earlier;
  if (folder_) {
    earlier_boards_->finish();
    earlier.emplace(*folder_ / "picture");
  }
  std::size_t next = 0;
  const auto take = [&](std::size_t bytes) {
    if (earlier && earlier->has_data()) return earlier->take(bytes);
    return latest_boards_.substr(std::exchange(next, next + bytes), bytes);
  };
  picture_.write(take, [&](const std::string& text) { output.write(text); });
  output.finish();
}

}  // namespace game
