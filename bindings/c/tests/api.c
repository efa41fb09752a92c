// The header's promises, held from plain C. Under a leak checker this also tests ownership.

#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <voxyard.h>

#define COUNT(array) (sizeof(array) / sizeof(*(array)))
#define CHECK(condition) check(condition, #condition, __LINE__)
#define OK(call) CHECK((call) == VOXYARD_OK)
#define FAILS(call, kind, words) CHECK(failed(call, VOXYARD_ERROR_##kind, words))

// Each test has a new database.
static voxyard_database *db;
static voxyard_rows *rows;
static voxyard_error *error;
static int releases;

static void check(int holds, const char *condition, int line) {
  if (holds) return;
  fprintf(stderr, "api.c:%d: %s\n%s", line, condition, error ? error->report : "");
  exit(1);
}

static int failed(voxyard_status status, voxyard_status expected, const char *words) {
  if (status != expected || error->status != status || !strstr(error->message, words)) return 0;
  voxyard_error_free(error);
  error = NULL;
  return 1;
}

static voxyard_status run(const char *statements) {
  voxyard_rows_free(rows);
  return voxyard_execute(db, statements, VOXYARD_TERMINATED, &rows, &error);
}

static double number(const char *query) {
  double real;
  OK(run(query));
  OK(voxyard_rows_real(rows, 0, 0, &real, &error));
  return real;
}

static voxyard_query *prepare(const char *statements) {
  voxyard_query *query;
  OK(voxyard_prepare(db, statements, strlen(statements), &query, &error));
  return query;
}

static voxyard_value cell(size_t row, size_t column) {
  voxyard_value value;
  OK(voxyard_rows_value(rows, row, column, &value, &error));
  return value;
}

static void count_release(void *user) {
  (void)user;
  releases++;
}

static void an_error_has_its_place(void) {
  CHECK(run("SELECT 1,\n  distanse(1)") == VOXYARD_ERROR_NAME && rows == NULL);
  CHECK(error->line == 2 && error->column == 3 && !strcmp(error->file, "query"));
  CHECK(strstr(error->hint, "`distance`") && strstr(error->report, "distanse(1)"));
  FAILS(error->status, NAME, "distanse");
  CHECK(voxyard_execute(db, "SELECT 1 +", 10, NULL, NULL) == VOXYARD_ERROR_SYNTAX);
  OK(voxyard_execute(db, "SELECT 1 +", 8, NULL, NULL));
}

static void a_wrong_argument_is_an_error(void) {
  voxyard_database *other;
  voxyard_query *query = prepare("SELECT 'a' AS name, NULL");
  voxyard_value value = {.type = 99};
  int64_t integer;
  FAILS(voxyard_execute(NULL, "", 0, NULL, &error), INVALID, "voxyard_database is NULL");
  FAILS(voxyard_execute((void *)query, "", 0, NULL, &error), TYPE, "no voxyard_database");
  FAILS(voxyard_execute(db, NULL, 1, NULL, &error), INVALID, "`statements` is NULL");
  FAILS(voxyard_execute(db, "", SIZE_MAX - 1, NULL, &error), INVALID, "items long");
  FAILS(run("SELECT '\xff'"), INVALID, "UTF-8");
  FAILS(voxyard_prepare(db, "", 0, NULL, &error), INVALID, "`query` is NULL");
  FAILS(voxyard_open(NULL, NULL, &other, &error), INVALID, "`path` is NULL");
  FAILS(voxyard_open_in_memory(&(voxyard_options){.timeout = -1}, &other, &error), INVALID, "timeout");
  FAILS(voxyard_open_in_memory(&(voxyard_options){.flags = 64}, &other, &error), INVALID, "0x40");
  FAILS(voxyard_query_bind(query, "a", value, &error), TYPE, "type 99");
  FAILS(voxyard_query_bind(query, "$.a", voxyard_value_real(1), &error), INVALID, "no name");
  value = (voxyard_value){.type = VOXYARD_TYPE_LIST, .data = &value, .length = 1};
  FAILS(voxyard_set(db, "a", value, &error), INVALID, "nest");
  FAILS(voxyard_register(db, NULL, &error), INVALID, "`evaluator` is NULL");
  FAILS(voxyard_use_world(db, NULL, &error), INVALID, "`world` is NULL");

  OK(voxyard_query_run(query, &rows, &error));
  FAILS(voxyard_rows_integer(rows, 0, 0, &integer, &error), TYPE, "`name` of row 0");
  FAILS(voxyard_rows_integer(rows, 0, 1, &integer, &error), TYPE, "found NULL");
  FAILS(voxyard_rows_integer(rows, 1, 0, &integer, &error), INVALID, "outside");
  FAILS(voxyard_rows_integer(rows, 0, 0, NULL, &error), INVALID, "`value` is NULL");
  CHECK(other == NULL && !voxyard_rows_count(NULL) && !voxyard_rows_column_name(rows, 2));
  voxyard_rows_free((void *)query);
  voxyard_interrupt(NULL);
  voxyard_query_free(query);
}

static void every_value_goes_out_and_in_again(void) {
  static const char *const values[] = {
      "NULL", "true", "-9007199254740993", "0.1", "''", "'ü'", "x'00ff'", "point(1, 2, 3)", "[]",
      "box(point(0, 0), point(1, 2))", "CAST([1, 2] AS vector)", "[1, ['a'], {b: {c: NULL}}]",
      "geometry('MULTILINESTRING((0 0, 1 1), (2 2, 3 3))')",
      "geometry('MULTIPOLYGON(((0 0, 4 0, 4 4, 0 4, 0 0), (1 1, 1 2, 2 2, 1 1)), ((7 0, 8 0, 8 1, 7 0)))')",
  };
  for (size_t place = 0; place < COUNT(values); place++) {
    char text[200];
    snprintf(text, sizeof text, "SET $.before = %s; SELECT $.before", values[place]);
    OK(run(text));
    OK(voxyard_set(db, "after", cell(0, 0), &error));
    CHECK(number("SELECT $.after IS $.before AND typeof($.after) = typeof($.before)") == 1);
  }
}

static void rows_outlive_their_query_and_database(void) {
  voxyard_query *query = prepare("SELECT $.enemy AS enemy, $.enemy.name");
  const char *name;
  OK(voxyard_query_bind(query, "enemy.name", voxyard_value_text("orc", 3), &error));
  OK(voxyard_query_bind(query, "enemy.at", voxyard_value_point(1, 2, 3), &error));
  OK(voxyard_query_bind(query, "enemy.name", voxyard_value_text("elves", 3), &error));
  voxyard_database_free(db);
  db = NULL;
  OK(voxyard_query_run(query, &rows, &error));
  voxyard_query_free(query);

  const voxyard_field *fields = cell(0, 0).data;
  CHECK(cell(0, 0).length == 2 && cell(0, 0).data == fields);
  CHECK(!strcmp(fields[1].name, "at") && fields[1].value.point.z == 3);
  OK(voxyard_rows_text(rows, 0, 1, &name, &error));
  CHECK(!strcmp(name, "elv") && !strcmp(voxyard_rows_column_name(rows, 0), "enemy"));
  CHECK(voxyard_rows_count(rows) == 1 && voxyard_rows_column_count(rows) == 2);
}

static void arrays_of_structs_go_in_whole_or_not_at_all(void) {
  struct unit { char alive; int32_t id; float at[2]; const char *name; };
  struct unit units[] = {{1, 7, {1, 2}, "a"}, {0, 9, {3, 4}, NULL}};
  const double health[] = {0.5, NAN};
  const voxyard_point to[] = {{0, 0, 10}, {0, 0, NAN}};
  const voxyard_column columns[] = {
      {"id", {VOXYARD_ELEMENT_INT32, &units->id, sizeof *units}},
      {"position", {VOXYARD_ELEMENT_FLOAT2, units->at, sizeof *units}},
      {"alive", {VOXYARD_ELEMENT_BOOL, &units->alive, sizeof *units}},
      {"name", {VOXYARD_ELEMENT_TEXT, &units->name, sizeof *units}},
      {"health", {VOXYARD_ELEMENT_DOUBLE, health, 0}},
  };
  const voxyard_array ids = columns[0].values, places = {VOXYARD_ELEMENT_DOUBLE3, to, 0};
  OK(run("CREATE COLLECTION units (alive BOOLEAN, name TEXT, health REAL)"));
  OK(voxyard_insert(db, "units", columns, COUNT(columns), 2, &error));
  CHECK(number("SELECT list([id, position, alive, name, health]) IS "
               "[[7, point(1, 2), true, 'a', 0.5], [9, point(3, 4), false, NULL, NULL]] FROM units"));

  units[0].id = 8;
  FAILS(voxyard_insert(db, "units", columns, COUNT(columns), 2, &error), CONSTRAINT, "row 2");
  units[0].id = 7;
  FAILS(voxyard_move(db, "units", ids, places, 2, &error), INVALID, "row 2");
  FAILS(voxyard_move(db, "units", ids, (voxyard_array){0, to, 0}, 1, &error), TYPE, "no element");
  CHECK(number("SELECT count(*) + sum(position.z) FROM units") == 2);

  OK(voxyard_begin(db, &error));
  OK(voxyard_move(db, "units", ids, places, 1, &error));
  CHECK(voxyard_in_transaction(db) && number("SELECT sum(position.z) FROM units") == 10);
  OK(voxyard_rollback(db, &error));
  CHECK(!voxyard_in_transaction(db) && number("SELECT sum(position.z) FROM units") == 0);
  FAILS(voxyard_commit(db, &error), INVALID, "no transaction");
}

static const char *divide(void *callbacks, const voxyard_calls *calls) {
  ++*(int *)callbacks;
  for (size_t call = 0; call < calls->count; call++) {
    const voxyard_value *arguments = &calls->arguments[2 * call];
    if (arguments[1].real == 0) return "nothing to divide by";
    calls->results[call] = voxyard_value_real(arguments[0].real / arguments[1].real);
  }
  return NULL;
}

static voxyard_evaluator division(int *callbacks, uint32_t flags) {
  static const voxyard_type reals[] = {VOXYARD_TYPE_REAL, VOXYARD_TYPE_REAL};
  return (voxyard_evaluator){.name = "divide", .parameters = reals, .parameter_count = 2,
                             .returns = VOXYARD_TYPE_REAL, .cost = VOXYARD_COST_MODERATE,
                             .flags = flags, .user = callbacks, .call = divide,
                             .release = count_release};
}

static void an_evaluator_answers_by_row_or_by_batch(void) {
  int callbacks = 0;
  voxyard_evaluator by_row = division(&callbacks, 0);
  voxyard_evaluator by_batch = division(&callbacks, VOXYARD_EVALUATOR_BATCH);
  OK(voxyard_register(db, &by_row, &error));
  CHECK(number("SELECT sum(divide(value, 2)) FROM series(1, 4)") == 5 && callbacks == 4);
  OK(voxyard_register(db, &by_batch, &error));
  CHECK(number("SELECT sum(divide(value, 2)) FROM series(1, 4)") == 5 && callbacks == 5);
  FAILS(run("SELECT divide(1, 0)"), EVALUATOR, "divide failed: nothing to divide by");
  FAILS(run("SELECT divide('a', 1)"), TYPE, "divide");

  by_row.returns = VOXYARD_TYPE_TEXT;
  OK(voxyard_register(db, &by_row, &error));
  FAILS(run("SELECT divide(1, 1)"), EVALUATOR, "wrong result");
  FAILS(voxyard_register(NULL, &by_row, &error), INVALID, "NULL");
  by_row.call = NULL;
  FAILS(voxyard_register(db, &by_row, &error), INVALID, "`call` is NULL");
  voxyard_database_free(db);
  db = NULL;
  CHECK(releases == 5);
}

static const char *draw(void *user, const voxyard_calls *calls) {
  (void)user;
  calls->results[0] = voxyard_value_integer((int64_t)(calls->seeds[0] >> 1));
  return voxyard_execute(db, "SELECT 1", 8, NULL, NULL) == VOXYARD_ERROR_INVALID ? NULL : "ran";
}

static void a_callback_gets_seeds_but_not_its_connection(void) {
  const voxyard_evaluator evaluator = {.name = "draw", .returns = VOXYARD_TYPE_INTEGER,
                                       .flags = VOXYARD_EVALUATOR_RANDOM, .call = draw};
  OK(voxyard_register(db, &evaluator, &error));
  CHECK(number("SELECT count(DISTINCT draw()) FROM series(1, 9)") == 9);
}

static void a_search_is_spread_over_steps(void) {
  int callbacks = 0, steps = 0;
  const voxyard_evaluator evaluator = division(&callbacks, 0);
  voxyard_query *query = prepare("SELECT value FROM series(1, 9) ORDER BY divide($.a, value) LIMIT 1");
  voxyard_search *search;
  OK(voxyard_register(db, &evaluator, &error));
  OK(voxyard_query_bind(query, "a", voxyard_value_integer(1), &error));
  OK(voxyard_query_start(query, &search, &error));
  voxyard_query_free(query);
  FAILS(voxyard_search_step(search, NAN, &rows, &error), INVALID, "seconds");
  for (; !rows; steps++) OK(voxyard_search_step(search, 0, &rows, &error));
  CHECK(cell(0, 0).integer == 9 && callbacks == 9 && steps >= 9);
  voxyard_search_free(search);
}

static void a_budget_in_steps_bounds_the_calls(void) {
  int callbacks = 0;
  const voxyard_evaluator evaluator = division(&callbacks, 0);
  voxyard_query *query = prepare("SELECT value FROM series(1, 20) ORDER BY divide(1, value) LIMIT 1");
  voxyard_search *search;
  OK(voxyard_register(db, &evaluator, &error));
  OK(voxyard_query_start(query, &search, &error));
  while (!rows) {
    const int before = callbacks;
    OK(voxyard_search_step_by(search, 3, &rows, &error));
    CHECK(callbacks - before <= 3);
  }
  CHECK(cell(0, 0).integer == 20 && callbacks == 20);
  voxyard_search_free(search);
  voxyard_query_free(query);
}

static void upkeep_says_when_it_is_done(void) {
  int32_t is_done = -1;
  OK(run("CREATE COLLECTION spots; INSERT INTO spots (geometry) SELECT point(value, 0) FROM series(1, 9000)"));
  OK(voxyard_maintain(db, 0, &is_done, &error));
  CHECK(is_done == 0);
  OK(voxyard_maintain(db, INFINITY, &is_done, &error));
  CHECK(is_done == 1);
  OK(voxyard_maintain(db, 0, NULL, &error));
  OK(voxyard_begin(db, &error));
  FAILS(voxyard_maintain(db, 1, NULL, &error), INVALID, "transaction");
}

static void a_saved_game_comes_back_with_its_draws(void) {
  voxyard_saved *saved;
  OK(run("CREATE COLLECTION loot; INSERT INTO loot (geometry) VALUES (point(3, 4))"));
  OK(voxyard_save(db, &saved, &error));
  const double roll = number("DELETE FROM loot; SELECT random()");
  const size_t length = voxyard_saved_length(saved);

  CHECK(voxyard_restore(db, voxyard_saved_data(saved), length / 2, NULL) != VOXYARD_OK);
  FAILS(voxyard_restore(db, NULL, length, &error), INVALID, "`data` is NULL");
  CHECK(number("SELECT count(*) FROM loot") == 0);
  OK(voxyard_restore(db, voxyard_saved_data(saved), length, &error));
  CHECK(number("SELECT count(*) FROM loot") == 1 && number("SELECT random()") == roll);
  CHECK(!voxyard_saved_data(NULL) && !voxyard_saved_length((void *)db));
  voxyard_saved_free(saved);
}

// A floor of 20 by 20, with a wall along x = 10 that leaves a gap beyond z = 15.
static void a_level_comes_from_triangles(void) {
  const float vertices[][3] = {{0, 0, 0},  {0, 0, 20},  {20, 0, 20}, {20, 0, 0},
                               {10, 0, 0}, {10, 0, 15}, {10, 3, 15}, {10, 3, 0}};
  const uint32_t triangles[][3] = {{0, 1, 2}, {0, 2, 3}, {4, 5, 6}, {4, 6, 7}};
  FAILS(voxyard_create_world(db, "hall", *vertices, 7, *triangles, 4, &error), INVALID, "triangle 3");
  FAILS(voxyard_create_world(db, "hall", *vertices, 8, NULL, 4, &error), INVALID, "`triangles` is NULL");
  OK(voxyard_create_world(db, "hall", *vertices, 8, *triangles, 4, &error));
  OK(run("USE WORLD 'hall'; SET $.west = point(5, 0, 3); SET $.east = point(15, 0, 3)"));
  CHECK(!number("SELECT isVisible($.west, $.east)"));
  const double round_the_wall = number("SELECT walkingDistance($.west, $.east)");
  CHECK(round_the_wall > 26 && round_the_wall < 29);
}

// A wall along x = 0, with a winding way round it of 100 corners.
static int32_t on_one_side(void *user, voxyard_point from, voxyard_point to) {
  (void)user;
  return from.x * to.x > 0;
}

static int32_t wind(void *user, voxyard_point from, voxyard_point to, voxyard_point *corners,
                    size_t capacity) {
  if (to.y < 0) return -1;
  if (on_one_side(user, from, to)) return 0;
  for (size_t corner = 0; corner < 100 && corner < capacity; corner++) {
    corners[corner] = (voxyard_point){0, corner % 2, 0};
  }
  return 100;
}

static void a_world_answers_for_sight_and_walking(void) {
  voxyard_world world = {.is_visible = on_one_side, .path = wind, .release = count_release};
  OK(voxyard_use_world(db, &world, &error));
  CHECK(number("SELECT isVisible(point(1, 0), point(2, 0)) AND NOT isVisible(point(1, 0), point(-1, 0))"));
  CHECK(number("SELECT walkingDistance(point(-1, 0), point(1, 1))") == 101);
  CHECK(!number("SELECT isReachable(point(1, 0), point(1, -1))"));
  CHECK(fabs(number("SELECT raycast(point(1, 0), point(-1, 0)).x")) < 0.001);
  world.eye = NAN;
  FAILS(voxyard_use_world(db, &world, &error), INVALID, "`eye`");
  world.eye = 0;
  world.path = NULL;
  FAILS(voxyard_use_world(db, &world, &error), INVALID, "`path` is NULL");
  OK(run("USE WORLD NULL"));
  voxyard_database_free(db);
  db = NULL;
  CHECK(releases == 3);
}

static void *interrupt(void *database) {
  voxyard_interrupt(database);
  return NULL;
}

static const char *start_interrupter(void *thread, const voxyard_calls *calls) {
  (void)calls;
  return pthread_create(thread, NULL, interrupt, db) ? "no thread" : NULL;
}

static void another_thread_interrupts(void) {
  pthread_t thread;
  const voxyard_evaluator start = {.name = "start", .returns = VOXYARD_TYPE_ANY, .user = &thread,
                                   .call = start_interrupter};
  OK(voxyard_register(db, &start, &error));
  FAILS(run("SELECT start(); WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n FROM r) "
            "SELECT count(*) FROM r"), INTERRUPTED, "cancelled");
  pthread_join(thread, NULL);
  CHECK(number("SELECT 1") == 1);
}

static void a_file_is_shared_by_connections(void) {
  voxyard_database *writer, *second;
  remove("api.db");
  OK(voxyard_open("api.db", NULL, &writer, &error));
  OK(voxyard_connect(writer, &second, &error));
  OK(voxyard_execute(second, "CREATE TABLE t (a); INSERT INTO t VALUES (7)", VOXYARD_TERMINATED, NULL, &error));
  voxyard_database_free(db);
  OK(voxyard_open("api.db", &(voxyard_options){.flags = VOXYARD_OPEN_READ_ONLY}, &db, &error));
  CHECK(number("SELECT a FROM t") == 7);
  FAILS(run("DELETE FROM t"), DENIED, "read-only");
  voxyard_database_free(writer);
  voxyard_database_free(second);
}

int main(void) {
  void (*const tests[])(void) = {
      an_error_has_its_place,
      a_wrong_argument_is_an_error,
      every_value_goes_out_and_in_again,
      rows_outlive_their_query_and_database,
      arrays_of_structs_go_in_whole_or_not_at_all,
      an_evaluator_answers_by_row_or_by_batch,
      a_callback_gets_seeds_but_not_its_connection,
      a_search_is_spread_over_steps,
      a_budget_in_steps_bounds_the_calls,
      upkeep_says_when_it_is_done,
      a_saved_game_comes_back_with_its_draws,
      a_level_comes_from_triangles,
      a_world_answers_for_sight_and_walking,
      another_thread_interrupts,
      a_file_is_shared_by_connections,
  };
  for (size_t test = 0; test < COUNT(tests); test++) {
    OK(voxyard_open_in_memory(NULL, &db, &error));
    releases = 0;
    tests[test]();
    voxyard_rows_free(rows);
    voxyard_database_free(db);
    rows = NULL;
  }
  printf("voxyard %s: %zu tests passed\n", voxyard_version(), COUNT(tests));
  return 0;
}
