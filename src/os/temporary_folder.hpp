#pragma once

#include <filesystem>
#include <string>

namespace game {

// Removes a folder with all that it holds, as far as that is possible.
void remove_folder(const std::filesystem::path& folder);

// A new folder among the system's temporary files, which only this user can enter. The constructor
// throws Failure if the folder cannot be made.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() { remove_folder(path_); }

  const std::filesystem::path& path() const { return path_; }
  std::string operator/(const std::string& name) const { return (path_ / name).u8string(); }

 private:
  std::filesystem::path path_;
};

}  // namespace game
