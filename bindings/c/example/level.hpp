// What a game has already: its level as triangles, and a ray test. Nothing here knows of voxyard.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

struct Vec3 {
  float x, y, z;
};

inline Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

struct Level {
  using Triangle = std::array<uint32_t, 3>;

  std::vector<Vec3> vertices;
  std::vector<Triangle> triangles;

  // Reads the vertices and faces of an OBJ file.
  explicit Level(const std::string &path) {
    std::ifstream file(path);
    if (!file) throw std::runtime_error("cannot read " + path);
    for (std::string line; std::getline(file, line);) {
      std::istringstream words(line);
      std::string kind;
      words >> kind;
      if (Vec3 v; kind == "v" && words >> v.x >> v.y >> v.z) vertices.push_back(v);
      if (kind == "f") add_face(words);
    }
  }

  // Whether the straight line between two points meets a triangle.
  bool blocks(Vec3 from, Vec3 to) const {
    return std::ranges::any_of(triangles, [&](const Triangle &it) { return hits(it, from, to); });
  }

 private:
  void add_face(std::istream &words) {
    std::vector<uint32_t> corners;
    for (std::string word; words >> word;) {
      const long number = std::stol(word), count = static_cast<long>(vertices.size());
      const long place = number < 0 ? count + number : number - 1;
      if (place < 0 || place >= count) throw std::runtime_error("there is no vertex " + word);
      corners.push_back(static_cast<uint32_t>(place));
    }
    for (size_t last = 2; last < corners.size(); last++) {
      triangles.push_back({corners[0], corners[last - 1], corners[last]});
    }
  }

  // The test of Möller and Trumbore.
  bool hits(const Triangle &triangle, Vec3 from, Vec3 to) const {
    const Vec3 a = vertices[triangle[0]], ray = to - from, offset = from - a;
    const Vec3 ab = vertices[triangle[1]] - a, ac = vertices[triangle[2]] - a;
    const Vec3 p = cross(ray, ac), q = cross(offset, ab);
    const float determinant = dot(ab, p);
    if (std::abs(determinant) < 1e-9f) return false;
    const float u = dot(offset, p) / determinant, v = dot(ray, q) / determinant;
    const float t = dot(ac, q) / determinant;
    return u >= 0 && v >= 0 && u + v <= 1 && t >= 0 && t <= 1;
  }
};
