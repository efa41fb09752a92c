// voxyard: an embedded spatial-query database. docs/c.md is the guide to this header.
//
// Errors. A function that can fail gives a `voxyard_status`, which is 0 on success. On failure it
// also stores a new `voxyard_error` through its last argument, unless that is NULL. A NULL in place
// of any other pointer is an error, unless its function allows it or its length is 0. So is a handle
// of the wrong type. A function that cannot fail then gives 0 or NULL.
//
// Ownership. Whatever you pass is copied before the call returns. Each handle that you receive has
// a `_free`, which accepts NULL. Handles may be freed in any order, but not while a call uses them.
// A function that fails gives NULL in place of its handle.
//
// Threads. Any handle may be used from any thread. Calls that share a connection take turns.
//
// Callbacks. A callback must return: it may not throw or jump out. If it uses the connection that
// is calling it, that use fails.
//
// Text is UTF-8. Names and paths end with a NUL; other text comes with its length in bytes.

#ifndef VOXYARD_H
#define VOXYARD_H

// cbindgen writes this file from bindings/c/src.

#include <stddef.h>
#include <stdint.h>

// In place of the length of some text: it ends with a NUL.
#define VOXYARD_TERMINATED SIZE_MAX

// Refuses every statement that would change the database.
#define VOXYARD_OPEN_READ_ONLY 1

// Refuses every statement that names a file, which suits queries that players write.
#define VOXYARD_OPEN_NO_FILES 2

// Uses the `seed` of the options.
#define VOXYARD_OPEN_SEEDED 4

// It answers many calls at once. Its cost is then at least moderate.
#define VOXYARD_EVALUATOR_BATCH 1

// voxyard's worker threads may call it, several at once. Otherwise, and for a batch, only the
// thread that runs the query does.
#define VOXYARD_EVALUATOR_ANY_THREAD 2

// It is also called with arguments that are NULL. Otherwise those give NULL without a call.
#define VOXYARD_EVALUATOR_TAKES_NULL 4

// It draws random numbers, from the seed of each call alone.
#define VOXYARD_EVALUATOR_RANDOM 8

// It has effects, or may answer differently each time. Every call is then made, in order.
#define VOXYARD_EVALUATOR_IMPURE 16

// A connection to a database.
typedef struct voxyard_database voxyard_database;

// Statements that are parsed and planned once, and the `$.` values that are bound to them. Threads
// that bind different values need a query each.
typedef struct voxyard_query voxyard_query;

// The rows that a statement gave. They never change, and need nothing else to stay alive. Rows
// and columns count from 0.
typedef struct voxyard_rows voxyard_rows;

// The bytes of a saved database.
typedef struct voxyard_saved voxyard_saved;

// A query under way. It holds no lock between steps, and only one thread at a time may step it.
typedef struct voxyard_search voxyard_search;

// `VOXYARD_OK`, or one of the `VOXYARD_ERROR_` codes.
typedef int32_t voxyard_status;

// How to open a database. All zeros, or a NULL in its place, gives the defaults.
typedef struct {
  // Any of the `VOXYARD_OPEN_` flags.
  uint32_t flags;
  // How many threads share costly calls, or 0 for one a core. With 1, voxyard starts no thread.
  uint32_t threads;
  // The seed of every random draw, which the database keeps.
  uint64_t seed;
  // The seconds after which any one call is stopped, or 0 for no limit.
  double timeout;
  // The seconds for which a write waits for another connection's, or 0 for thirty.
  double lock_wait;
} voxyard_options;

// Why a call failed, and where. It owns its strings, none of which is NULL.
typedef struct {
  // What the call gave.
  voxyard_status status;
  // The cause alone.
  const char *message;
  // What might be done about it, or "".
  const char *hint;
  // The file in which the fault lies, a label such as "query", or "" if it lies in no text.
  const char *file;
  // The line there, counted from 1, or 0.
  size_t line;
  // The character within that line, counted from 1, or 0.
  size_t column;
  // All of that over several lines, with the fault underlined.
  const char *report;
} voxyard_error;

// The type of a value: one of the `VOXYARD_TYPE_` codes, which say what fields hold it.
typedef int32_t voxyard_type;

// A place in space.
typedef struct {
  double x;
  double y;
  double z;
} voxyard_point;

// Anything that an expression can give. All zeros is NULL. It does not own its `data`.
typedef struct {
  voxyard_type type;
  int64_t integer;
  double real;
  voxyard_point point;
  const void *data;
  size_t length;
} voxyard_value;

// What an array holds: one of the `VOXYARD_ELEMENT_` codes.
typedef int32_t voxyard_element;

// An element for each row, such as one field of each struct in an array.
typedef struct {
  // What each is.
  voxyard_element element;
  // The first.
  const void *data;
  // The bytes from the start of one to the start of the next, or 0 if they are packed.
  size_t stride;
} voxyard_array;

// The values for one column.
typedef struct {
  // The column's name.
  const char *name;
  // Its values.
  voxyard_array values;
} voxyard_column;

// Roughly how long one call takes: one of the `VOXYARD_COST_` codes.
typedef int32_t voxyard_cost;

// Calls for an evaluator to answer. All of this lasts until the callback returns.
typedef struct {
  // How many there are, which is 1 without `VOXYARD_EVALUATOR_BATCH`.
  size_t count;
  // The arguments of the first call, then those of the second, and so on. Each has its
  // parameter's type, except that a list may come as a vector.
  const voxyard_value *arguments;
  // A seed for each call of a random evaluator, which follows from the database's.
  const uint64_t *seeds;
  // A place for each result, which holds NULL at first. A result's `data` is copied just after
  // the callback returns, so it may not lie on the callback's stack.
  voxyard_value *results;
} voxyard_calls;

// A function of the game's, and what the planner is told of it.
typedef struct {
  // What queries call it.
  const char *name;
  // The type of each parameter. Where that is a point, a row or a shape stands for its centre.
  const voxyard_type *parameters;
  // How many parameters there are.
  size_t parameter_count;
  // The type of its results, which are checked.
  voxyard_type returns;
  // How long a call takes.
  voxyard_cost cost;
  // Any of the `VOXYARD_EVALUATOR_` flags.
  uint32_t flags;
  // NULL, or an evaluator such as "distance" that the result is never below. ORDER BY with a
  // LIMIT can then stop early.
  const char *lower_bound;
  // Anything, for the callbacks.
  void *user;
  // Stores the results and gives NULL. Or it gives a message, which is copied as a result's data
  // is, and fails the statement.
  const char *(*call)(void *user, const voxyard_calls *calls);
  // NULL, or called once when `user` is no longer needed, even if registering fails.
  void (*release)(void *user);
} voxyard_evaluator;

// The axis that points away from the ground: one of the `VOXYARD_UP_` codes.
typedef int32_t voxyard_up;

// The game's own answers about sight and walking. Equal calls within one statement must give equal
// answers. Unless the database has one thread, several threads may call at once.
typedef struct {
  // Which way is up.
  voxyard_up up;
  // How far above its two points `is_visible` looks. Sight at other heights, `raycast` and
  // `coverPoints` are worked out from that.
  double eye;
  // Anything, for the callbacks.
  void *user;
  // Gives 0 unless someone who stands at `from` can see someone who stands at `to`.
  int32_t (*is_visible)(void *user, voxyard_point from, voxyard_point to);
  // Gives the number of corners in a shortest walk, or -1 if there is none, and stores up to
  // `capacity` of them. If there are more, it is called again with room for all. The two ends
  // may be left out.
  int32_t (*path)(void *user,
                  voxyard_point from,
                  voxyard_point to,
                  voxyard_point *corners,
                  size_t capacity);
  // Gives the length of that walk, or -1 if there is none. If this is NULL, `path` is measured.
  double (*walking_distance)(void *user, voxyard_point from, voxyard_point to);
  // Moves `point` to the ground beneath it, or else to the nearest within `radius`, and gives 0
  // if there is none. If this is NULL, every point is on the ground.
  int32_t (*snap)(void *user, voxyard_point *point, double radius);
  // NULL, or called once when `user` is no longer needed, even if `voxyard_use_world` fails.
  void (*release)(void *user);
} voxyard_world;

// One entry of a record.
typedef struct {
  // Its key.
  const char *name;
  // Its value.
  voxyard_value value;
} voxyard_field;

// Success.
#define VOXYARD_OK 0

// A statement does not parse.
#define VOXYARD_ERROR_SYNTAX 1

// A name is unknown, ambiguous or already taken.
#define VOXYARD_ERROR_NAME 2

// A value or a handle has the wrong type.
#define VOXYARD_ERROR_TYPE 3

// A value or a request makes no sense, or a pointer is NULL.
#define VOXYARD_ERROR_INVALID 4

// A write would break a constraint.
#define VOXYARD_ERROR_CONSTRAINT 5

// One of the game's evaluators failed.
#define VOXYARD_ERROR_EVALUATOR 6

// A file's content is not what its format requires.
#define VOXYARD_ERROR_FORMAT 7

// A file could not be read or written.
#define VOXYARD_ERROR_IO 8

// Input goes past a stated limit.
#define VOXYARD_ERROR_LIMIT 9

// The database is read-only, or may not touch files.
#define VOXYARD_ERROR_DENIED 10

// Another connection held the write lock for too long.
#define VOXYARD_ERROR_BUSY 11

// The statement was cancelled or ran out of time.
#define VOXYARD_ERROR_INTERRUPTED 12

// The database is damaged, foreign or too new.
#define VOXYARD_ERROR_STORAGE 13

// A bug in voxyard.
#define VOXYARD_ERROR_INTERNAL 14

// No value.
#define VOXYARD_TYPE_NULL 0

// `integer` is 0 or 1.
#define VOXYARD_TYPE_BOOL 1

// `integer`.
#define VOXYARD_TYPE_INTEGER 2

// `real`. NaN counts as NULL.
#define VOXYARD_TYPE_REAL 3

// `data` has `length` bytes of UTF-8. In a value from voxyard, a NUL follows them.
#define VOXYARD_TYPE_TEXT 4

// `data` has `length` bytes.
#define VOXYARD_TYPE_BLOB 5

// `point`.
#define VOXYARD_TYPE_POINT 6

// `data` has two `voxyard_point`s, the low corner and the high one, and `length` is 2.
#define VOXYARD_TYPE_BOX 7

// `data` has `length` `voxyard_point`s. One whose x is NaN comes before each further part.
#define VOXYARD_TYPE_LINE 8

// `data` has `length` `voxyard_point`s. One whose x is NaN comes before each hole, and two such
// before each further part.
#define VOXYARD_TYPE_POLYGON 9

// `data` has `length` `voxyard_value`s.
#define VOXYARD_TYPE_LIST 10

// `data` has `length` `voxyard_field`s.
#define VOXYARD_TYPE_RECORD 11

// `data` has `length` doubles.
#define VOXYARD_TYPE_VECTOR 12

// Only from voxyard: `integer` is its id, and `length` is 1 if it is stored and so has one.
#define VOXYARD_TYPE_SHIP 13

// Only in a signature: a point, a box, a line or a polygon.
#define VOXYARD_TYPE_GEOMETRY 14

// Only in a signature: any value.
#define VOXYARD_TYPE_ANY 15

// A byte that is 0 for false, such as a `bool`.
#define VOXYARD_ELEMENT_BOOL 1

// An `int32_t`.
#define VOXYARD_ELEMENT_INT32 2

// A `uint32_t`.
#define VOXYARD_ELEMENT_UINT32 3

// An `int64_t`.
#define VOXYARD_ELEMENT_INT64 4

// A `float`. NaN counts as NULL.
#define VOXYARD_ELEMENT_FLOAT 5

// A `double`. NaN counts as NULL.
#define VOXYARD_ELEMENT_DOUBLE 6

// A point of two `float`s.
#define VOXYARD_ELEMENT_FLOAT2 7

// A point of three `float`s.
#define VOXYARD_ELEMENT_FLOAT3 8

// A point of two `double`s.
#define VOXYARD_ELEMENT_DOUBLE2 9

// A point of three `double`s, such as a `voxyard_point`.
#define VOXYARD_ELEMENT_DOUBLE3 10

// A pointer to text that ends with a NUL, or NULL.
#define VOXYARD_ELEMENT_TEXT 11

// A `voxyard_value`.
#define VOXYARD_ELEMENT_VALUE 12

// A microsecond or less. It is called wherever it is written.
#define VOXYARD_COST_CHEAP 0

// Some microseconds, such as a ray cast. It is called after cheaper conditions, once for the same
// arguments, and under LIMIT only for the leaders. A search can pause after it.
#define VOXYARD_COST_MODERATE 1

// A hundred microseconds or more, such as a path search. As moderate, and called last.
#define VOXYARD_COST_EXPENSIVE 2

// The ground is the x-y plane.
#define VOXYARD_UP_Z 0

// The ground is the x-z plane.
#define VOXYARD_UP_Y 1

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The library's version, such as "0.1.0". The string lasts for ever.
const char *voxyard_version(void);

// Opens the database file at `path`, and creates it if there is none.
voxyard_status voxyard_open(const char *path,
                            const voxyard_options *options,
                            voxyard_database **database,
                            voxyard_error **error);

// Opens a new database that lives in memory.
voxyard_status voxyard_open_in_memory(const voxyard_options *options,
                                      voxyard_database **database,
                                      voxyard_error **error);

// Opens another connection to the same file, with the same options, evaluators, context and world.
// Connections read at the same time, beside one writer. In memory there is only one, and this
// gives another handle to it.
voxyard_status voxyard_connect(const voxyard_database *database,
                               voxyard_database **another,
                               voxyard_error **error);

// Frees the handle. The connection closes when its queries and searches are freed too, and rolls
// back any open transaction.
void voxyard_database_free(voxyard_database *database);

// Runs statements, and gives the last result set unless `rows` is NULL. The first statement that
// fails changes nothing, and ends the script.
voxyard_status voxyard_execute(const voxyard_database *database,
                               const char *statements,
                               size_t length,
                               voxyard_rows **rows,
                               voxyard_error **error);

// Sets `$.name` for every later statement on this connection. A query's own binding hides it.
voxyard_status voxyard_set(const voxyard_database *database,
                           const char *name,
                           voxyard_value value,
                           voxyard_error **error);

// Begins a transaction, which holds whatever any thread does on this connection until it ends.
voxyard_status voxyard_begin(const voxyard_database *database, voxyard_error **error);

// Commits the open transaction.
voxyard_status voxyard_commit(const voxyard_database *database, voxyard_error **error);

// Rolls the open transaction back.
voxyard_status voxyard_rollback(const voxyard_database *database, voxyard_error **error);

// Gives 1 if a transaction is open. A failed statement leaves it open, unless that was a write
// which was interrupted or met a full disk.
int32_t voxyard_in_transaction(const voxyard_database *database);

// Stops whatever the connection is running, which then fails and changes nothing. This never
// waits for its turn, so it is for another thread or a callback to call.
void voxyard_interrupt(const voxyard_database *database);

// Builds the collections' indexes and folds their logs for about so many seconds, so that no query
// or write in mid-play stops to do that. Unless `is_done` is NULL, it gets 1 if nothing is left to
// do. Pass infinity on a loading screen. This cannot be called while a transaction is open.
voxyard_status voxyard_maintain(const voxyard_database *database,
                                double seconds,
                                int32_t *is_done,
                                voxyard_error **error);

// Frees an error and its strings.
void voxyard_error_free(voxyard_error *error);

// A truth value, which is false for 0.
voxyard_value voxyard_value_bool(int32_t truth);

// A whole number.
voxyard_value voxyard_value_integer(int64_t integer);

// A real number.
voxyard_value voxyard_value_real(double real);

// A point.
voxyard_value voxyard_value_point(double x, double y, double z);

// Text, which the value points to and does not copy.
voxyard_value voxyard_value_text(const char *text, size_t length);

// Parses statements that are to be run many times. They are planned when they first run.
voxyard_status voxyard_prepare(const voxyard_database *database,
                               const char *statements,
                               size_t length,
                               voxyard_query **query,
                               voxyard_error **error);

// Sets `$.name` for every later run of this query. A name such as "enemy.position" sets one key
// of a record.
voxyard_status voxyard_query_bind(voxyard_query *query,
                                  const char *name,
                                  voxyard_value value,
                                  voxyard_error **error);

// Runs the statements, and gives the last result set unless `rows` is NULL.
voxyard_status voxyard_query_run(const voxyard_query *query,
                                 voxyard_rows **rows,
                                 voxyard_error **error);

// Starts a single SELECT that is to be spread over frames. This copies the bindings and the rows
// that pass the cheap conditions, and leaves the costly calls to `voxyard_search_step`.
voxyard_status voxyard_query_start(const voxyard_query *query,
                                   voxyard_search **search,
                                   voxyard_error **error);

// Frees a query. Its rows and searches stay.
void voxyard_query_free(voxyard_query *query);

// Works for about so many seconds. Gives the rows if that was enough, and otherwise NULL in their
// place. Every step makes progress, and overruns by at most one call of the game's.
voxyard_status voxyard_search_step(voxyard_search *search,
                                   double seconds,
                                   voxyard_rows **rows,
                                   voxyard_error **error);

// As `voxyard_search_step`, with a budget that is a count of steps, for games that run in lockstep.
// A step is one costly call, one batch of rows or some ten microseconds of a built-in search, and
// their count is the same on every machine.
voxyard_status voxyard_search_step_by(voxyard_search *search,
                                      uint64_t steps,
                                      voxyard_rows **rows,
                                      voxyard_error **error);

// Frees a search, which cancels it if it has not ended.
void voxyard_search_free(voxyard_search *search);

// The number of rows.
size_t voxyard_rows_count(const voxyard_rows *rows);

// The number of columns.
size_t voxyard_rows_column_count(const voxyard_rows *rows);

// A column's name, which lasts as long as the rows, or NULL if there is no such column.
const char *voxyard_rows_column_name(const voxyard_rows *rows, size_t column);

// Reads a value of any type, or NULL. Its `data` lasts as long as the rows.
voxyard_status voxyard_rows_value(const voxyard_rows *rows,
                                  size_t row,
                                  size_t column,
                                  voxyard_value *value,
                                  voxyard_error **error);

// Reads a whole number or a truth value. Anything else, NULL included, is an error.
voxyard_status voxyard_rows_integer(const voxyard_rows *rows,
                                    size_t row,
                                    size_t column,
                                    int64_t *value,
                                    voxyard_error **error);

// Reads any number. Anything else, NULL included, is an error.
voxyard_status voxyard_rows_real(const voxyard_rows *rows,
                                 size_t row,
                                 size_t column,
                                 double *value,
                                 voxyard_error **error);

// Reads a point, or the centre of a shape. Anything else, NULL included, is an error.
voxyard_status voxyard_rows_point(const voxyard_rows *rows,
                                  size_t row,
                                  size_t column,
                                  voxyard_point *value,
                                  voxyard_error **error);

// Reads text, which ends with a NUL and lasts as long as the rows. Anything else, NULL included,
// is an error.
voxyard_status voxyard_rows_text(const voxyard_rows *rows,
                                 size_t row,
                                 size_t column,
                                 const char **value,
                                 voxyard_error **error);

// Frees rows, and all that was read from them.
void voxyard_rows_free(voxyard_rows *rows);

// Inserts all of `row_count` rows, or none. In a collection, "position", "geometry" or "x", "y"
// and "z" give the geometry, and columns that it lacks become metadata.
voxyard_status voxyard_insert(const voxyard_database *database,
                              const char *table,
                              const voxyard_column *columns,
                              size_t column_count,
                              size_t row_count,
                              voxyard_error **error);

// Gives all of `row_count` rows of a collection new geometries, or none. An id that is no row's is
// passed over.
voxyard_status voxyard_move(const voxyard_database *database,
                            const char *collection,
                            voxyard_array ids,
                            voxyard_array geometries,
                            size_t row_count,
                            voxyard_error **error);

// Lets queries call an evaluator, in place of any other of its name, even a built-in one.
voxyard_status voxyard_register(const voxyard_database *database,
                                const voxyard_evaluator *evaluator,
                                voxyard_error **error);

// Gives the whole database as the bytes of a database file, with its place among the random draws.
// The `$.` values, the game's evaluators and the choice of world are not in them.
voxyard_status voxyard_save(const voxyard_database *database,
                            voxyard_saved **saved,
                            voxyard_error **error);

// The first byte. They last until the handle is freed.
const void *voxyard_saved_data(const voxyard_saved *saved);

// How many bytes there are.
size_t voxyard_saved_length(const voxyard_saved *saved);

// Frees the bytes.
void voxyard_saved_free(voxyard_saved *saved);

// Replaces all that a database in memory holds with bytes that `voxyard_save` once gave. Queries,
// evaluators, `$.` values and the choice of world stay. Unsound bytes change nothing.
voxyard_status voxyard_restore(const voxyard_database *database,
                               const void *data,
                               size_t length,
                               voxyard_error **error);

// Makes the game's own world the one in use, as `USE WORLD` does for a stored one. Nothing about
// it is remembered between statements, so it may change between them.
voxyard_status voxyard_use_world(const voxyard_database *database,
                                 const voxyard_world *world,
                                 voxyard_error **error);

// Stores a level as the world `name`, in place of any other of that name, for `USE WORLD` to choose.
// Each vertex is three floats, and each triangle gives the places of three vertices.
voxyard_status voxyard_create_world(const voxyard_database *database,
                                    const char *name,
                                    const float *vertices,
                                    size_t vertex_count,
                                    const uint32_t *triangles,
                                    size_t triangle_count,
                                    voxyard_error **error);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* VOXYARD_H */
