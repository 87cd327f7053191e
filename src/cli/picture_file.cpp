#include "cli/picture_file.hpp"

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
  output.write(picture_.head());
  if (folder_) {
    earlier_boards_->finish();
    Input earlier(*folder_ / "picture");
    while (earlier.has_data()) output.write(earlier.take(most_bytes_in_memory));
  }
  output.write(latest_boards_);
  output.write(SvgPicture::tail());
  output.finish();
}

}  // namespace game
