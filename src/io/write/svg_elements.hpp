#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>

#include "base/table.hpp"

// Helpers that build SVG text. They escape nothing, so the caller must escape any text of the
// user's.
namespace game::svg {

struct Attribute {
  Attribute(const char* name, const std::string& value)
      : text(std::string(" ") + name + "=\"" + value + '"') {}
  Attribute(const char* name, long long value) : Attribute(name, std::to_string(value)) {}

  std::string text;
};

inline std::string element(const std::string& tag, std::initializer_list<Attribute> attributes,
                           const std::string& content = "") {
  std::string text = "<" + tag;
  for (const Attribute& attribute : attributes) text += attribute.text;
  return text + (content.empty() ? "/>\n" : ">" + content + "</" + tag + ">\n");
}

struct Point {
  long long x;
  long long y;

  std::string text() const { return std::to_string(x) + " " + std::to_string(y); }
};

// A filled circle with a short text in it.
inline std::string badge(Point at, int radius, const char* fill, const char* ink,
                         const std::string& text) {
  const int font_size = std::min(radius + 3, 3 * radius / size_of(text));
  return element("circle", {{"cx", at.x}, {"cy", at.y}, {"r", radius}, {"fill", fill}}) +
         element("text",
                 {{"x", at.x},
                  {"y", at.y + font_size * 3 / 8},
                  {"font-size", font_size},
                  {"fill", ink}},
                 text);
}

inline std::string ring(Point at, int radius, const char* ink, int width) {
  return element("circle", {{"cx", at.x},
                            {"cy", at.y},
                            {"r", radius},
                            {"fill", "none"},
                            {"stroke", ink},
                            {"stroke-width", width}});
}

// A thin line in a paler grey than this does not show on paper.
constexpr const char* printable_grey = "#6b7280";

// The SVG text of one board, which fills the rectangle from (0,0) to `size`.
struct Figure {
  std::string text;
  Point size;
};

}  // namespace game::svg
