#include "os/temporary_folder.hpp"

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
  // A program that ran here may have left folders that it locked.
  std::error_code error;
  for (files::recursive_directory_iterator entry(path_, error), end; !error && entry != end;
       entry.increment(error)) {
    if (files::is_directory(entry->symlink_status(error)))
      files::permissions(entry->path(), files::perms::owner_all, error);
  }
  files::remove_all(path_, error);
}

}  // namespace game
