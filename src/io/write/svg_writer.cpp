#include "io/write/svg_writer.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "io/write/page_layout.hpp"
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
constexpr int name_height = 20;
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

std::string label(long long y, const std::string& text) {
  return element("text", {{"y", y}, {"font-size", 15}, {"text-anchor", "start"}}, escaped(text));
}

// Returns an element's text up to the end of its content, so that more content can follow.
std::string left_open(std::string whole) { return whole.erase(whole.rfind("</")); }

}  // namespace

std::string SvgPicture::add(const PosedBoard& posed, const Result& result,
                            const std::vector<Position>& starts) {
  const auto draw = is_large(posed.board) ? svg_overview : close_up;
  return record(posed, draw(posed.board, result, starts), caption_of(result));
}

std::string SvgPicture::add_unsolved(const PosedBoard& posed) {
  const Board& board = posed.board;
  if (is_large(board)) return record(posed, svg_unsolved_overview(board), "");
  return record(posed, {grid(board, svg::printable_grey), close_up_size(board)}, "");
}

std::string SvgPicture::record(const PosedBoard& posed, svg::Figure figure,
                               const std::string& caption) {
  Point size{std::max(figure.size.x, size_of(caption) * caption_letter_width) + margin,
             figure.size.y + caption_height + margin};
  if (!caption.empty()) figure.text += label(figure.size.y + caption_height - 8, caption);

  const std::string name = std::filesystem::u8path(posed.file).filename().u8string() +
                           (posed.index > 1 ? ", board " + std::to_string(posed.index) : "");
  if (sizes_.empty()) first_size_without_name_ = size;
  (sizes_.empty() ? first_name_ : figure.text) += label(-8, name);
  size.x = std::max(size.x, size_of(name) * caption_letter_width + margin);
  sizes_.push_back({size.x + margin, size.y + name_height});
  text_lengths_.push_back(figure.text.size());
  return std::move(figure.text);
}

void SvgPicture::write(const std::function<std::string(std::size_t)>& take,
                       const std::function<void(const std::string&)>& put) const {
  const bool has_names = sizes_.size() > 1;
  const PageLayout page = lay_out_page(has_names ? sizes_ : std::vector{first_size_without_name_});
  const Point size{page.size.x + (has_names ? 0 : margin), page.size.y};
  put(left_open(
      element("svg",
              {{"xmlns", "http://www.w3.org/2000/svg"},
               {"width", size.x},
               {"height", size.y},
               {"viewBox", "0 0 " + size.text()},
               {"font-family", "sans-serif"},
               {"text-anchor", "middle"}},
              "\n" + element("rect", {{"width", size.x}, {"height", size.y}, {"fill", "#fff"}}))));
  for (std::size_t i = 0; i < sizes_.size(); ++i) {
    const Point corner{page.corners[i].x + margin,
                       page.corners[i].y + margin + (has_names ? name_height : 0)};
    put(left_open(element("g", {{"transform", "translate(" + corner.text() + ")"}}, "\n")));
    put(take(text_lengths_[i]));
    put((has_names && i == 0 ? first_name_ : "") + "</g>\n");
  }
  put("</svg>\n");
}

}  // namespace game
