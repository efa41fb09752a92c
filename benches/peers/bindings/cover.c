// `cover SETUP QUERY UNIT PLACES` runs the query at each pair of doubles in the file PLACES, five
// times over. It prints the seconds of the best pass, and the sum of the ids that a pass finds.

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <voxyard.h>

static voxyard_error *error;
static double places[100000][2];

static void check(voxyard_status status) {
  if (status == VOXYARD_OK) return;
  fputs(error->report, stderr);
  exit(1);
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec / 1e9;
}

static int64_t sum_of_ids(voxyard_query *query, int64_t unit, const double place[2]) {
  voxyard_rows *rows;
  int64_t sum = 0, id;
  check(voxyard_query_bind(query, "id", voxyard_value_integer(unit), &error));
  check(voxyard_query_bind(query, "position", voxyard_value_point(place[0], place[1], 0), &error));
  check(voxyard_query_run(query, &rows, &error));
  for (size_t row = 0, count = voxyard_rows_count(rows); row < count; row++) {
    check(voxyard_rows_integer(rows, row, 0, &id, &error));
    sum += id;
  }
  voxyard_rows_free(rows);
  return sum;
}

int main(int count, char **arguments) {
  FILE *file = count == 5 ? fopen(arguments[4], "rb") : NULL;
  if (!file) return 2;
  const size_t place_count = fread(places, sizeof *places, sizeof places / sizeof *places, file);
  const int64_t unit = atoll(arguments[3]);

  voxyard_database *db;
  voxyard_query *query;
  check(voxyard_open_in_memory(&(voxyard_options){.threads = 1}, &db, &error));
  check(voxyard_execute(db, arguments[1], VOXYARD_TERMINATED, NULL, &error));
  check(voxyard_prepare(db, arguments[2], VOXYARD_TERMINATED, &query, &error));

  double best = 1e9;
  long long sum = 0;
  // The first pass also builds the index.
  for (int pass = 0; pass <= 5; pass++) {
    const double started = now();
    sum = 0;
    for (size_t place = 0; place < place_count; place++) sum += sum_of_ids(query, unit, places[place]);
    const double seconds = now() - started;
    if (seconds < best) best = seconds;
  }
  printf("%.9f %lld\n", best, sum);
}
