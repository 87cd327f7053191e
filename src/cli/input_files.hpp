#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace game {

// Has the message of an InputError, followed by the names of the files that it left unread.
class BadInputFile : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Calls `read` for each path in turn. If that fails, the error also says which files were not read.
void read_each(const std::vector<std::string>& paths,
               const std::function<void(const std::string&)>& read);

}  // namespace game
