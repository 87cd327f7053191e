#include "cli/input_files.hpp"

#include "base/failure.hpp"
#include "base/printable.hpp"
#include "io/text/input_error.hpp"

namespace game {

void read_each(const std::vector<std::string>& paths,
               const std::function<void(const std::string&)>& read) {
  for (auto path = paths.begin(); path != paths.end(); ++path) {
    const auto unread = [&] {
      std::string names;
      for (auto later = path + 1; later != paths.end(); ++later) {
        names += names.empty() ? "; these files were not read: " : ", ";
        names += *later == "-" ? "stdin" : printable(*later);
      }
      return names;
    };
    try {
      read(*path);
    } catch (const InputError& error) {
      throw BadInputFile(error.what() + unread());
    } catch (const Failure& failure) {
      throw Failure(failure.what() + unread());
    }
  }
}

}  // namespace game
