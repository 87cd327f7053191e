#include "solver/order/long_faces.hpp"

namespace game {
namespace {

// Whether a stride comes after `from` and before `to`, on a walk that wraps round.
bool lies_between(int stride, int from, int to) {
  return from < to ? from < stride && stride < to : from < stride || stride < to;
}

}  // namespace

void LongFaces::add(const std::vector<Stride>& walk, bool is_whole) {
  // A stretch needs four edges to switch more than twice.
  if (!is_whole && walk.size() < 4) return;
  const int first = strides_.size();
  for (const Stride stride : walk) {
    std::array<int, 2>& strides = strides_at_[stride.edge];
    strides[strides[0] == 0 ? 0 : 1] = strides_.size();
    strides_.push_back(stride);
    face_of_.push_back(faces_.size());
  }
  faces_.push_back({{first, strides_.size() - 1}, is_whole, {}, 0});
}

void LongFaces::notice(Network::Change change) {
  if (!change.loses(forwards) && !change.loses(backwards)) return;
  for (const int stride : strides_at_[change.variable]) {
    if (stride != 0)
      extend_arc(faces_[face_of_[stride]], stride, has_slope(stride, rising) ? rising : falling);
  }
}

void LongFaces::extend_arc(Face& face, int stride, std::size_t slope) {
  Arc& arc = face.arcs[slope];
  Arc& other = face.arcs[1 - slope];
  if (other.first == 0) return forbid_a_cycle(face, stride, slope);

  if (arc.first == 0) {
    // This is the first edge of its slope, so the other arc now has two ends.
    Arc ends{stride, stride};
    while (!has_slope(ends.first, 1 - slope)) ends.first = after(face, ends.first);
    while (!has_slope(ends.last, 1 - slope)) ends.last = before(face, ends.last);
    network_.set(arc.first, stride);
    network_.set(arc.last, stride);
    network_.set(other.first, ends.first);
    network_.set(other.last, ends.last);
    fill(face, ends.first, ends.last, 1 - slope);
  } else if (lies_between(stride, arc.last, other.first)) {
    fill(face, arc.last, stride, slope);
    network_.set(arc.last, stride);
  } else if (lies_between(stride, other.last, arc.first)) {
    fill(face, stride, arc.first, slope);
    network_.set(arc.first, stride);
  }
}

// Time cannot rise all the way round a face, nor fall. So the last undecided edge must differ.
void LongFaces::forbid_a_cycle(Face& face, int stride, std::size_t slope) {
  if (face.alike == 0) network_.set(face.arcs[slope].first, stride);
  network_.set(face.alike, face.alike + 1);
  if (!face.is_whole || face.alike != face.walk.last - face.walk.first) return;
  int last = after(face, stride);
  while (last != stride && has_slope(last, slope)) last = after(face, last);
  network_.narrow(strides_[last].edge, values_for(last, 1 - slope));
}

void LongFaces::fill(const Face& face, int from, int to, std::size_t slope) {
  for (int stride = from; stride != to; stride = after(face, stride))
    network_.narrow(strides_[stride].edge, values_for(stride, slope));
}

}  // namespace game
