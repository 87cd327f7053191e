#include "solver/order/endpoints.hpp"

#include <algorithm>

namespace game {

void Endpoints::add_candidate(Variable cell) {
  for (Endpoint& endpoint : endpoints_) {
    endpoint.candidates.push_back(cell);
    endpoint.listed = ++endpoint.possible;
  }
}

void Endpoints::require(Values endpoints) {
  required_ = endpoints;
  for (Endpoint& endpoint : endpoints_) place_if_last(endpoint);
}

void Endpoints::notice(Network::Change change) {
  for (Endpoint& endpoint : endpoints_) {
    if (endpoint.placed_at != 0) continue;
    if (change.after == endpoint.value) {
      place(endpoint, change.variable);
    } else if (change.loses(endpoint.value)) {
      network_.set(endpoint.possible, endpoint.possible - 1);
      place_if_last(endpoint);
    }
  }
}

void Endpoints::place(Endpoint& endpoint, Variable cell) {
  network_.set(endpoint.placed_at, index_of(cell));
  std::for_each(endpoint.candidates.begin(), endpoint.candidates.begin() + endpoint.listed,
                [&](Variable other) {
                  network_.narrow(other, other == cell ? endpoint.value : ~endpoint.value);
                });
}

void Endpoints::place_if_last(Endpoint& endpoint) {
  if (endpoint.possible > 1 || (required_ & endpoint.value) == 0) return;
  const auto end = endpoint.candidates.begin() + endpoint.listed;
  const auto last = std::find_if(endpoint.candidates.begin(), end, [&](Variable cell) {
    return (network_.values(cell) & endpoint.value) != 0;
  });
  if (last == end)
    return network_.fail_at(endpoint.candidates.empty() ? no_variable : endpoint.candidates[0]);
  place(endpoint, *last);
}

void Endpoints::drop_lost_candidates() {
  for (Endpoint& endpoint : endpoints_) {
    if (endpoint.placed_at == 0 ? endpoint.listed == endpoint.possible : endpoint.listed == 1)
      continue;
    const auto first = endpoint.candidates.begin();
    const auto end = std::partition(first, first + endpoint.listed, [&](Variable cell) {
      return (network_.values(cell) & endpoint.value) != 0;
    });
    network_.set(endpoint.listed, static_cast<int>(end - first));
  }
}

}  // namespace game
