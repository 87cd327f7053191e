#pragma once

#include <filesystem>
#include <string>

namespace game {

// A fresh folder in the system's place for those. It is removed with all that it holds.
// Throws Failure if it cannot be made.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() { remove(); }

  void remove() const;
  std::string operator/(const std::string& name) const { return (path_ / name).u8string(); }

 private:
  std::filesystem::path path_;
};

}  // namespace game
