// Agents in an enemy's sight each claim the nearest cover that the game's own ray test approves.
// Their searches share two milliseconds a frame.
//
//   cover LEVEL.obj

#include <voxyard.h>

#include <chrono>
#include <cstdio>
#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <string_view>

#include "level.hpp"

namespace {

constexpr std::chrono::duration<double> BUDGET = std::chrono::milliseconds(2);
constexpr float EYE = 1.5f, CROUCHED_EYE = 0.8f;

// ---- Handles that free themselves, and errors as exceptions.

template <typename T, void (*free)(T *)>
using Owned = std::unique_ptr<T, std::integral_constant<void (*)(T *), free>>;
using Database = Owned<voxyard_database, voxyard_database_free>;
using Query = Owned<voxyard_query, voxyard_query_free>;
using Search = Owned<voxyard_search, voxyard_search_free>;
using Rows = Owned<voxyard_rows, voxyard_rows_free>;

void call(auto function, auto... arguments) {
  voxyard_error *error = nullptr;
  if (function(arguments..., &error) == VOXYARD_OK) return;
  throw std::runtime_error(Owned<voxyard_error, voxyard_error_free>(error)->report);
}

// Calls a function that gives a new handle.
template <typename Handle>
Handle make(auto function, auto... arguments) {
  typename Handle::pointer handle;
  call(function, arguments..., &handle);
  return Handle(handle);
}

Rows execute(const Database &db, std::string_view text) {
  return make<Rows>(voxyard_execute, db.get(), text.data(), text.size());
}

Query prepare(const Database &db, std::string_view text) {
  return make<Query>(voxyard_prepare, db.get(), text.data(), text.size());
}

// ---- The game.

struct Agent {
  int64_t id;
  Vec3 position;
  std::optional<int64_t> cover;
};

Vec3 to_vec3(voxyard_point p) { return {float(p.x), float(p.y), float(p.z)}; }
voxyard_value to_value(Vec3 v) { return voxyard_value_point(v.x, v.y, v.z); }

Vec3 position_in(const Rows &rows, size_t row, size_t column) {
  voxyard_point point;
  call(voxyard_rows_point, rows.get(), row, column, &point);
  return to_vec3(point);
}

struct Sight {
  const Level &level;
  size_t rays = 0;

  bool hides(Vec3 spot, Vec3 enemy) {
    rays++;
    return level.blocks({enemy.x, enemy.y + EYE, enemy.z}, {spot.x, spot.y + CROUCHED_EYE, spot.z});
  }
};

void register_hidden(const Database &db, Sight &sight) {
  const voxyard_type parameters[] = {VOXYARD_TYPE_POINT, VOXYARD_TYPE_POINT};
  voxyard_evaluator hidden{};
  hidden.name = "hidden";
  hidden.parameters = parameters;
  hidden.parameter_count = std::size(parameters);
  hidden.returns = VOXYARD_TYPE_BOOL;
  hidden.cost = VOXYARD_COST_MODERATE;
  hidden.user = &sight;
  hidden.call = [](void *user, const voxyard_calls *calls) -> const char * {
    const Vec3 spot = to_vec3(calls->arguments[0].point), enemy = to_vec3(calls->arguments[1].point);
    calls->results[0] = voxyard_value_bool(static_cast<Sight *>(user)->hides(spot, enemy));
    return nullptr;
  };
  call(voxyard_register, db.get(), &hidden);
}

void load_level(const Database &db, const char *path) {
  call(voxyard_set, db.get(), "path", voxyard_value_text(path, VOXYARD_TERMINATED));
  execute(db, "IMPORT $.path INTO worlds AS 'level'");
  execute(db, R"(
    USE WORLD 'level';
    CREATE COLLECTION cover (assignee INTEGER);
    INSERT INTO cover (geometry) SELECT DISTINCT position FROM coverPoints())");
}

// Puts the enemy where there is most room, and gives the agents, who start in its sight.
std::vector<Agent> spawn(const Database &db) {
  const Rows places = execute(db, R"(
    SET $.enemy = (
      SELECT e.position FROM (SELECT position FROM cover SAMPLE 8) e
      ORDER BY (SELECT count(*) FROM cover c WHERE within(c, e.position, 12) AND isReachable(e.position, c)) DESC
      LIMIT 1);
    SELECT position FROM cover c
    WHERE within(c, $.enemy, 12) AND isReachable($.enemy, c) AND NOT hidden(c, $.enemy) SAMPLE 12)");
  std::vector<Agent> agents;
  for (size_t row = 0; row < voxyard_rows_count(places.get()); row++) {
    agents.push_back({int64_t(row) + 1, position_in(places, row, 0), {}});
  }
  if (agents.empty()) throw std::runtime_error("the level has no room for agents");

  execute(db, "CREATE COLLECTION agents");
  const voxyard_column columns[] = {
      {"id", {VOXYARD_ELEMENT_INT64, &agents[0].id, sizeof(Agent)}},
      {"position", {VOXYARD_ELEMENT_FLOAT3, &agents[0].position, sizeof(Agent)}},
  };
  call(voxyard_insert, db.get(), "agents", columns, std::size(columns), agents.size());
  return agents;
}

// Finds cover for one agent after another, a slice at a time.
class Planner {
 public:
  Planner(const Database &db, std::vector<Agent> &agents)
      : find(prepare(db, R"(
          SELECT id FROM cover c
          WHERE assignee IS NULL AND within(c, $.position, 20) AND hidden(c, $.enemy)
            AND isReachable($.position, c)
          ORDER BY walkingDistance(c, $.position) LIMIT 1)")),
        claim(prepare(db, "CLAIM assignee = $.id FOR SELECT position FROM cover WHERE id = $.spot")) {
    for (Agent &agent : agents) waiting.push_back(&agent);
  }

  bool is_done() const { return waiting.empty(); }

  void work_for(std::chrono::duration<double> budget) {
    const auto deadline = std::chrono::steady_clock::now() + budget;
    for (; !is_done() && budget.count() > 0; budget = deadline - std::chrono::steady_clock::now()) {
      if (!search) {
        call(voxyard_query_bind, find.get(), "position", to_value(waiting.front()->position));
        search = make<Search>(voxyard_query_start, find.get());
      }
      if (const Rows found = make<Rows>(voxyard_search_step, search.get(), budget.count())) {
        search.reset();
        // The spot may have been taken while the search ran. The agent then searches again.
        if (voxyard_rows_count(found.get()) == 0 || take(*waiting.front(), found)) waiting.pop_front();
      }
    }
  }

 private:
  bool take(Agent &agent, const Rows &found) {
    int64_t spot;
    call(voxyard_rows_integer, found.get(), 0u, 0u, &spot);
    call(voxyard_query_bind, claim.get(), "id", voxyard_value_integer(agent.id));
    call(voxyard_query_bind, claim.get(), "spot", voxyard_value_integer(spot));
    const Rows claimed = make<Rows>(voxyard_query_run, claim.get());
    if (voxyard_rows_count(claimed.get()) == 0) return false;
    agent.position = position_in(claimed, 0, 0);
    agent.cover = spot;
    return true;
  }

  Query find, claim;
  Search search;
  std::deque<Agent *> waiting;
};

// Says where each agent has gone, and whether all are hidden on spots of their own.
bool report(const Database &db, const std::vector<Agent> &agents, Sight &sight) {
  const Vec3 enemy = position_in(execute(db, "SELECT $.enemy"), 0, 0);
  const Rows places = execute(db, "SELECT position FROM agents ORDER BY id");
  std::printf("the enemy stands at (%.1f, %.1f, %.1f)\n", enemy.x, enemy.y, enemy.z);
  std::set<int64_t> spots;
  for (size_t row = 0; row < agents.size(); row++) {
    const Vec3 at = position_in(places, row, 0);
    const bool is_safe = agents[row].cover && sight.hides(at, enemy);
    if (is_safe) spots.insert(*agents[row].cover);
    std::printf("agent %2zu is %s at (%.1f, %.1f, %.1f)\n", row + 1, is_safe ? "hidden" : "exposed",
                at.x, at.y, at.z);
  }
  return spots.size() == agents.size();
}

bool play(const char *path) {
  const Level level(path);
  Sight sight{level};

  voxyard_options options{};
  options.flags = VOXYARD_OPEN_SEEDED;
  options.seed = 1;
  options.threads = 1;
  const Database db = make<Database>(voxyard_open_in_memory, &options);
  register_hidden(db, sight);
  load_level(db, path);
  std::vector<Agent> agents = spawn(db);

  Planner planner(db, agents);
  const voxyard_array ids{VOXYARD_ELEMENT_INT64, &agents[0].id, sizeof(Agent)};
  const voxyard_array positions{VOXYARD_ELEMENT_FLOAT3, &agents[0].position, sizeof(Agent)};
  size_t frames = 0;
  for (sight.rays = 0; !planner.is_done(); frames++) {
    call(voxyard_begin, db.get());
    planner.work_for(BUDGET);
    call(voxyard_move, db.get(), "agents", ids, positions, agents.size());
    call(voxyard_commit, db.get());
  }
  std::printf("%zu frames, and %zu rays against %zu triangles\n", frames, sight.rays,
              level.triangles.size());
  return report(db, agents, sight);
}

}  // namespace

int main(int count, char **arguments) try {
  if (count != 2) throw std::runtime_error("usage: cover LEVEL.obj");
  return play(arguments[1]) ? 0 : 1;
} catch (const std::exception &failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 2;
}
