// Code in which a careless shortener would join two tokens into one, or change the text of a
// string. It is built as it stands and shortened, and both programs must print the same.

#include <cstdio>
#include <string>

namespace {

int quotient(int total, const int* divisor, int /*unused*/) { return total / *divisor; }

}  // namespace

int main() {
  const int total = 5;
  const int divisor = 3;
  // NOLINTNEXTLINE(modernize-raw-string-literal): the escapes are what is tried.
  const std::string text = "a; [b] \"c\" // \\ /* total */";
  const int printed =
      std::printf("%d %d %d %d %s%c\n", total - -divisor, total + +divisor,
                  quotient(total + 1, &divisor, 0), 1'000 + total, text.c_str(), ';');
  return printed > 0 ? 0 : 1;
}
