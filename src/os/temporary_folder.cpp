#include "os/temporary_folder.hpp"

#include <cstdlib>
#include <random>

#include "base/failure.hpp"
#include "base/printable.hpp"
#include "os/system.hpp"

namespace game {

namespace files = std::filesystem;

TemporaryFolder::TemporaryFolder() {
  std::random_device random;
  std::error_code error;
  const files::path parent = files::temp_directory_path(error);
  while (!error && path_.empty()) {
    const files::path path = files::absolute(parent / ("game-" + std::to_string(random())));
    if (files::create_directory(path, error)) path_ = path;
  }
  if (error) {
    const char* named = std::getenv("TMPDIR");
    throw Failure("cannot make a temporary folder in " +
                  (named == nullptr ? "the system's folder for temporary files"
                                    : printable(named) + ", which TMPDIR names") +
                  ": " + system::describe(error));
  }
  files::permissions(path_, files::perms::owner_all, error);
}

void remove_folder(const files::path& folder) {
  // A program that ran here may have taken away the permissions that are needed to empty a folder.
  std::error_code error;
  files::permissions(folder, files::perms::owner_all, error);
  for (files::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (files::is_directory(entry->symlink_status(error)))
      files::permissions(entry->path(), files::perms::owner_all, error);
  }
  files::remove_all(folder, error);
}

}  // namespace game
