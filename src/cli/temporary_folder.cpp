#include "cli/temporary_folder.hpp"

#include <random>

namespace game {

namespace files = std::filesystem;

TemporaryFolder::TemporaryFolder() {
  std::random_device random;
  do {
    path_ = files::absolute(files::temp_directory_path() / ("game-" + std::to_string(random())));
  } while (!files::create_directory(path_));
  std::error_code ignored;
  files::permissions(path_, files::perms::owner_all, ignored);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  files::remove_all(path_, ignored);
}

}  // namespace game
