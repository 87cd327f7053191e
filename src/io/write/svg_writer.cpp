#include "io/write/svg_writer.hpp"

#include <algorithm>
#include <utility>

#include "io/write/pictures.hpp"
#include "io/write/svg_overview.hpp"
#include "io/write/text_writer.hpp"
#include "puzzle/replay.hpp"

namespace game {
namespace {

using svg::badge;
using svg::element;
using svg::Point;

constexpr int cell_size = 40;
constexpr long long margin = 12;
constexpr int caption_height = 30;
constexpr long long caption_letter_width = 9;

Point centre_of(Position cell) {
  const int x = cell.column * cell_size - cell_size / 2;
  const int y = cell.row * cell_size - cell_size / 2;
  return {x, y};
}

std::string grid(const Board& board, const char* line_colour) {
  const int width = board.width() * cell_size;
  const int height = board.height() * cell_size;
  const std::string side = std::to_string(cell_size);
  const std::string square = "h" + side + "v" + side + "h-" + side + "z";
  std::string lines;
  std::string obstacles;
  for (int x = 0; x <= width; x += cell_size) {
    lines += "M" + Point{x, 0}.text() + "V" + std::to_string(height);
  }
  for (int y = 0; y <= height; y += cell_size) {
    lines += "M" + Point{0, y}.text() + "H" + std::to_string(width);
  }
  for (int y = 0; y < height; y += cell_size) {
    for (int x = 0; x < width; x += cell_size) {
      if (board.is_empty(board.cell_at({y / cell_size + 1, x / cell_size + 1}))) continue;
      obstacles += "M" + Point{x, y}.text() + square;
    }
  }
  return element("path", {{"d", lines}, {"stroke", line_colour}}) +
         element("path", {{"d", obstacles}, {"fill", "#3b4252"}});
}

std::string route_picture(const Board& board, const Route& route, char last) {
  const Replay played = replay(board, route);
  const std::vector<Position>& stops = played.stops;
  const Point start = centre_of(stops.front());
  std::string path = "M" + start.text();
  // The ball is drawn at the start, and moves relative to it.
  std::string motion = "M0 0";
  std::string numbers;
  for (std::size_t roll = 1; roll < stops.size(); ++roll) {
    const Point from = centre_of(stops[roll - 1]);
    const Point to = centre_of(stops[roll]);
    path += "L" + to.text();
    motion += "L" + Point{to.x - start.x, to.y - start.y}.text();
    numbers += badge({(from.x + to.x) / 2, (from.y + to.y) / 2}, 10, "#dbeafe", "#12306b",
                     std::to_string(roll));
  }
  std::string picture = element("path", {{"d", path},
                                         {"fill", "none"},
                                         {"stroke", "#3b82f6"},
                                         {"stroke-width", 6},
                                         {"stroke-linejoin", "round"}}) +
                        numbers;
  if (!route.moves.empty()) {
    constexpr int cells_per_second = 6;
    const int seconds =
        1 + (board.count_empty_cells() - size_of(played.cells_left)) / cells_per_second;
    const std::string animation = element(
        "animateMotion",
        {{"path", motion}, {"dur", std::to_string(seconds) + "s"}, {"repeatCount", "indefinite"}});
    picture += element("circle", {{"cx", start.x}, {"cy", start.y}, {"r", 11}, {"fill", "#f59e0b"}},
                       animation) +
               badge(centre_of(stops.back()), 10, "#b91c1c", "#fff", std::string(1, last));
  }
  return picture + badge(start, 10, "#15803d", "#fff", "S");
}

Point close_up_size(const Board& board) {
  return {1LL * board.width() * cell_size, 1LL * board.height() * cell_size};
}

svg::Figure close_up(const Board& board, const Result& result,
                     const std::vector<Position>& starts) {
  std::string picture = grid(board, "#d5d9e0");
  const Route& route = route_to_show(result);
  if (route.has_start()) picture += route_picture(board, route, last_mark(result));
  for (const Position cell : result.refutation.cells)
    picture += badge(centre_of(cell), 14, "#b91c1c", "#fff", "!");
  for (const Position start : starts) picture += svg::ring(centre_of(start), 16, "#15803d", 3);
  return {picture, close_up_size(board)};
}

std::string caption_of(const Result& result) {
  if (result.status == Status::solved) return count_of(result.route.rolls(), "roll");
  return result.status == Status::impossible ? "no route wins" : answer_text(result);
}

// Keeps a file's name from being read as markup.
std::string escaped(const std::string& text) {
  std::string safe;
  for (const char byte : text) {
    const bool is_markup = byte == '&' || byte == '<' || byte == '>';
    safe += is_markup ? "&#" + std::to_string(byte) + ";" : std::string(1, byte);
  }
  return safe;
}

}  // namespace

std::string SvgPicture::add(const PosedBoard& posed, const Result& result,
                            const std::vector<Position>& starts) {
  const auto draw = is_large(posed.board) ? svg_overview : close_up;
  return place(posed, draw(posed.board, result, starts), caption_of(result));
}

std::string SvgPicture::add_unsolved(const PosedBoard& posed) {
  const Board& board = posed.board;
  if (is_large(board)) return place(posed, svg_unsolved_overview(board), "");
  return place(posed, {grid(board, svg::printable_grey), close_up_size(board)}, "");
}

std::string SvgPicture::place(const PosedBoard& posed, const svg::Figure& figure,
                              const std::string& caption) {
  std::string picture = "\n" + figure.text;
  const long long bottom = figure.size.y + caption_height;
  if (!caption.empty()) {
    picture +=
        element("text", {{"y", bottom - 8}, {"font-size", 15}, {"text-anchor", "start"}}, caption);
  }
  const std::string group = element(
      "g", {{"transform", "translate(" + Point{margin, height_ + margin}.text() + ")"}}, picture);
  const bool is_first = height_ == 0;
  height_ += margin + bottom;

  const long long caption_width = size_of(caption) * caption_letter_width;
  const long long name_x = caption.empty() ? 0 : caption_width + margin;
  const std::string name =
      posed.file + (posed.index > 1 ? ", board " + std::to_string(posed.index) : "");
  held_back_name_ += element("text",
                             {{"x", margin + name_x},
                              {"y", height_ - 8},
                              {"font-size", 15},
                              {"text-anchor", "start"},
                              {"fill", svg::printable_grey}},
                             escaped(name));
  width_with_names_ =
      std::max({width_with_names_, figure.size.x, name_x + size_of(name) * caption_letter_width});
  width_ = is_first ? std::max(figure.size.x, caption_width) : width_with_names_;
  return group + (is_first ? "" : std::exchange(held_back_name_, ""));
}

std::string SvgPicture::head() const {
  const Point size{width_ + 2 * margin, height_};
  const std::string empty =
      element("svg",
              {{"xmlns", "http://www.w3.org/2000/svg"},
               {"width", size.x},
               {"height", size.y},
               {"viewBox", "0 0 " + size.text()},
               {"font-family", "sans-serif"},
               {"text-anchor", "middle"}},
              "\n" + element("rect", {{"width", size.x}, {"height", size.y}, {"fill", "#fff"}}));
  return empty.substr(0, empty.size() - tail().size());
}

}  // namespace game
