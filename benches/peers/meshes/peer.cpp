// Recast, Detour and Embree on one level: `peer LEVEL.obj`, which holds only `v` and `f` lines of
// triangles. Prints one line of JSON with the times in seconds, and with the work that was timed.
#include <embree3/rtcore.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/DetourNavMeshQuery.h>
#include <recastnavigation/Recast.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <random>
#include <vector>

namespace {

constexpr float CELL = 0.3f, LAYER = 0.2f, RADIUS = 0.6f, HEIGHT = 2, STEP = 0.9f, EYE = 1.5f;
constexpr int PAIRS = 1000, RAYS_FROM_EACH = 100, MAX_PATH = 2048, CORNERS = 6;

using Point = std::array<float, 3>;

struct Level {
    std::vector<float> vertices;
    std::vector<int> triangles;
};

template <class Work> double best_of(int runs, Work work) {
    double best = INFINITY;
    for (int run = 0; run < runs; run++) {
        auto started = std::chrono::steady_clock::now();
        work();
        std::chrono::duration<double> taken = std::chrono::steady_clock::now() - started;
        best = std::min(best, taken.count());
    }
    return best;
}

Level read(const char* path) {
    Level level;
    std::ifstream file(path);
    char kind;
    for (double a, b, c; file >> kind >> a >> b >> c;) {
        for (double number : {a, b, c}) {
            if (kind == 'v') level.vertices.push_back(number);
            else level.triangles.push_back(number - 1);
        }
    }
    return level;
}

// The stages and the settings of Recast's own sample, in one tile.
dtNavMesh* build(const Level& level, rcPolyMesh& polygons) {
    rcContext context(false);
    const float* vertices = level.vertices.data();
    int vertex_count = level.vertices.size() / 3, count = level.triangles.size() / 3;
    int headroom = std::ceil(HEIGHT / LAYER), climb = STEP / LAYER, width, depth;
    float low[3], high[3];
    rcCalcBounds(vertices, vertex_count, low, high);
    rcCalcGridSize(low, high, CELL, &width, &depth);

    rcHeightfield solid;
    std::vector<unsigned char> areas(count);
    rcCreateHeightfield(&context, solid, width, depth, low, high, CELL, LAYER);
    rcMarkWalkableTriangles(&context, 45, vertices, vertex_count, level.triangles.data(), count, areas.data());
    rcRasterizeTriangles(&context, vertices, vertex_count, level.triangles.data(), areas.data(), count, solid, climb);
    rcFilterLowHangingWalkableObstacles(&context, climb, solid);
    rcFilterLedgeSpans(&context, headroom, climb, solid);
    rcFilterWalkableLowHeightSpans(&context, headroom, solid);

    rcCompactHeightfield open;
    rcContourSet outlines;
    rcPolyMeshDetail* detail = rcAllocPolyMeshDetail();
    rcBuildCompactHeightfield(&context, headroom, climb, solid, open);
    rcErodeWalkableArea(&context, std::ceil(RADIUS / CELL), open);
    rcBuildDistanceField(&context, open);
    rcBuildRegions(&context, open, 0, 8 * 8, 20 * 20);
    rcBuildContours(&context, open, 1.3f, 12 / CELL, outlines);
    rcBuildPolyMesh(&context, outlines, CORNERS, polygons);
    rcBuildPolyMeshDetail(&context, polygons, open, 6 * CELL, LAYER, *detail);
    std::fill_n(polygons.flags, polygons.npolys, 1);

    dtNavMeshCreateParams p{};
    p.verts = polygons.verts, p.vertCount = polygons.nverts;
    p.polys = polygons.polys, p.polyCount = polygons.npolys, p.nvp = CORNERS;
    p.polyAreas = polygons.areas, p.polyFlags = polygons.flags;
    p.detailMeshes = detail->meshes;
    p.detailVerts = detail->verts, p.detailVertsCount = detail->nverts;
    p.detailTris = detail->tris, p.detailTriCount = detail->ntris;
    p.walkableHeight = HEIGHT, p.walkableRadius = RADIUS, p.walkableClimb = STEP;
    p.cs = CELL, p.ch = LAYER, p.buildBvTree = true;
    rcVcopy(p.bmin, polygons.bmin), rcVcopy(p.bmax, polygons.bmax);
    unsigned char* data;
    int size;
    dtCreateNavMeshData(&p, &data, &size);
    rcFreePolyMeshDetail(detail);
    dtNavMesh* mesh = dtAllocNavMesh();
    mesh->init(data, size, DT_TILE_FREE_DATA);
    return mesh;
}

// The length of a path seen from above, or -1 if there is none. It includes finding both ends.
float walk(const dtNavMeshQuery& query, const Point& from, const Point& to) {
    static const dtQueryFilter filter;
    static dtPolyRef corridor[MAX_PATH];
    static float corners[MAX_PATH][3];
    float reach[3] = {RADIUS, HEIGHT / 2, RADIUS}, start[3], end[3], length = 0;
    dtPolyRef first, last;
    int polygons = 0, count = 0;
    query.findNearestPoly(from.data(), reach, &filter, &first, start);
    query.findNearestPoly(to.data(), reach, &filter, &last, end);
    query.findPath(first, last, start, end, &filter, corridor, &polygons, MAX_PATH);
    if (polygons == 0 || corridor[polygons - 1] != last) return -1;
    query.findStraightPath(start, end, corridor, polygons, corners[0], nullptr, nullptr, &count, MAX_PATH);
    for (int i = 1; i < count; i++) {
        float across = corners[i][0] - corners[i - 1][0], along = corners[i][2] - corners[i - 1][2];
        length += std::sqrt(across * across + along * along);
    }
    return length;
}

Point anywhere(const dtNavMeshQuery& query) {
    static std::mt19937 random(1);
    dtQueryFilter filter;
    dtPolyRef polygon;
    Point point;
    query.findRandomPoint(&filter, [] { return (random() >> 8) / float(1 << 24); }, &polygon, point.data());
    return point;
}

RTCScene robust_scene(const Level& level) {
    RTCDevice device = rtcNewDevice("threads=1");
    RTCScene scene = rtcNewScene(device);
    rtcSetSceneFlags(scene, RTC_SCENE_FLAG_ROBUST);
    RTCGeometry shape = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    void* vertices = rtcSetNewGeometryBuffer(shape, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, 12, level.vertices.size() / 3);
    void* triangles = rtcSetNewGeometryBuffer(shape, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 12, level.triangles.size() / 3);
    std::copy(level.vertices.begin(), level.vertices.end(), static_cast<float*>(vertices));
    std::copy(level.triangles.begin(), level.triangles.end(), static_cast<int*>(triangles));
    rtcCommitGeometry(shape);
    rtcAttachGeometry(scene, shape);
    rtcCommitScene(scene);
    return scene;
}

bool sees(RTCScene scene, const Point& a, const Point& b) {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRay ray{a[0], a[1] + EYE, a[2], 0, b[0] - a[0], b[1] - a[1], b[2] - a[2], 0, 1, ~0u, 0, 0};
    rtcOccluded1(scene, &context, &ray);
    return ray.tfar > 0;
}

void print(const char* name, const std::vector<Point>& points) {
    std::printf("\"%s\": [", name);
    for (const Point& p : points) std::printf("%s[%.9g, %.9g, %.9g]", &p == &points[0] ? "" : ", ", p[0], p[1], p[2]);
    std::printf("], ");
}

}  // namespace

int main(int, char** arguments) {
    Level level = read(arguments[1]);
    double building = best_of(3, [&] {
        rcPolyMesh polygons;
        dtFreeNavMesh(build(level, polygons));
    });
    rcPolyMesh polygons;
    dtNavMeshQuery query;
    query.init(build(level, polygons), 65535);

    // Every place is on the island that the most of a hundred others are on.
    std::vector<Point> trial(100), starts, goals;
    std::generate(trial.begin(), trial.end(), [&] { return anywhere(query); });
    auto company = [&](const Point& a) {
        return std::count_if(trial.begin(), trial.end(), [&](const Point& b) { return walk(query, a, b) >= 0; });
    };
    Point home = *std::max_element(trial.begin(), trial.begin() + 5, [&](auto& a, auto& b) { return company(a) < company(b); });
    while (goals.size() < PAIRS) {
        Point point = anywhere(query);
        if (walk(query, point, home) >= 0) (starts.size() < PAIRS ? starts : goals).push_back(point);
    }

    double length = 0;
    double walking = best_of(7, [&] {
        length = 0;
        for (int i = 0; i < PAIRS; i++) length += walk(query, starts[i], goals[i]);
    });
    double fanning = best_of(7, [&] {
        for (const Point& goal : goals) walk(query, starts[0], goal);
    });
    RTCScene scene = robust_scene(level);
    int visible = 0;
    double looking = best_of(7, [&] {
        visible = 0;
        for (int i = 0; i < RAYS_FROM_EACH; i++)
            for (const Point& goal : goals) visible += sees(scene, starts[i], goal);
    });

    std::printf("{");
    print("starts", starts);
    print("goals", goals);
    std::vector<Point> vertices;
    for (const unsigned short* v = polygons.verts; v < polygons.verts + 3 * polygons.nverts; v += 3)
        vertices.push_back({polygons.bmin[0] + v[0] * CELL, polygons.bmin[1] + v[1] * LAYER, polygons.bmin[2] + v[2] * CELL});
    print("vertices", vertices);
    std::printf("\"polygons\": [");
    for (int i = 0; i < polygons.npolys; i++) {
        const unsigned short* corners = polygons.polys + 2 * CORNERS * i;
        std::printf("%s[%d", i ? ", " : "", corners[0]);
        for (int j = 1; j < CORNERS && corners[j] != RC_MESH_NULL_IDX; j++) std::printf(", %d", corners[j]);
        std::printf("]");
    }
    std::printf("], \"building\": %g, \"walking\": %g, \"fanning\": %g, \"looking\": %g, ", building, walking, fanning, looking);
    std::printf("\"length\": %.9g, \"visible\": %d}\n", length, visible);
}
