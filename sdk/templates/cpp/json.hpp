// A JSON value. Strings are UTF-8, numbers are doubles, and an object keeps its keys in order.
//
//   read   view["units"][0]["x"].asInt()    view.has("winner")    for (const Json& unit : view["units"])
//   build  Json::object({{"to", Json::array({4, 9})}})    list.push(1)    object.set("x", 4)
//
// Reading what is not there throws a std::runtime_error that names the key.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <locale>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

class Json {
 public:
  Json() = default;
  Json(std::nullptr_t) {}
  Json(const char* text) : kind_(Kind::String), text_(text) {}
  Json(std::string text) : kind_(Kind::String), text_(std::move(text)) {}
  template <class T, std::enable_if_t<std::is_arithmetic_v<T>, int> = 0>
  Json(T value) : kind_(std::is_same_v<T, bool> ? Kind::Bool : Kind::Number), number_(static_cast<double>(value)) {}
  template <class T>
  Json(const std::vector<T>& items) : kind_(Kind::Array) {
    for (const auto& item : items) push(item);
  }

  static Json array(std::initializer_list<Json> items = {}) {
    Json made;
    made.kind_ = Kind::Array;
    for (const Json& item : items) made.push(item);
    return made;
  }

  static Json object(std::initializer_list<std::pair<std::string, Json>> members = {}) {
    Json made;
    made.kind_ = Kind::Object;
    for (const auto& [key, value] : members) made.set(key, value);
    return made;
  }

  static Json parse(std::string_view text);

  bool isNull() const { return kind_ == Kind::Null; }
  bool isBool() const { return kind_ == Kind::Bool; }
  bool isNumber() const { return kind_ == Kind::Number; }
  bool isString() const { return kind_ == Kind::String; }
  bool isArray() const { return kind_ == Kind::Array; }
  bool isObject() const { return kind_ == Kind::Object; }

  bool asBool() const { return must(isBool(), "true or false").number_ != 0; }
  double asDouble() const { return must(isNumber(), "a number").number_; }
  const std::string& asString() const { return must(isString(), "a string").text_; }
  int asInt() const { return static_cast<int>(must(fits<int>(), "an int").number_); }
  long long asLong() const { return static_cast<long long>(must(fits<long long>(), "a long long").number_); }

  // The items of an array, or the values of an object.
  std::size_t size() const { return items().size(); }
  std::vector<Json>::const_iterator begin() const { return items().begin(); }
  std::vector<Json>::const_iterator end() const { return items().end(); }

  const std::vector<std::string>& keys() const { return must(isObject(), "an object").keys_; }
  bool has(std::string_view key) const { return find(key) < keys_.size(); }

  const Json& operator[](std::string_view key) const {
    const std::size_t index = find(key);
    if (index < keys_.size()) return items_[index];
    fail("has no key \"" + std::string(key) + "\"; it " +
         (isObject() ? "has " + Json(keys_).dump() : "is " + excerpt()));
  }

  const Json& operator[](std::size_t index) const {
    if (index < must(isArray(), "an array").items_.size()) return items_[index];
    fail("has no item " + std::to_string(static_cast<std::ptrdiff_t>(index)) + "; it has " + std::to_string(size()));
  }

  Json& push(Json item) {
    must(isArray(), "an array");
    items_.push_back(std::move(item));
    return *this;
  }

  Json& set(const std::string& key, Json value) {
    const std::size_t index = must(isObject(), "an object").find(key);
    if (index == keys_.size()) {
      keys_.push_back(key);
      items_.emplace_back();
    }
    value.name_ = key;
    items_[index] = std::move(value);
    return *this;
  }

  // One line. NaN and the infinities, which JSON lacks, are written as null.
  std::string dump() const {
    std::string out;
    write(out);
    return out;
  }

  // The order of an object's keys makes no difference.
  friend bool operator==(const Json& a, const Json& b) {
    if (a.kind_ != b.kind_ || a.number_ != b.number_ || a.text_ != b.text_) return false;
    if (!a.isObject()) return a.items_ == b.items_;
    const auto agrees = [&](const std::string& key) { return b.has(key) && a[key] == b[key]; };
    return a.size() == b.size() && std::all_of(a.keys_.begin(), a.keys_.end(), agrees);
  }
  friend bool operator!=(const Json& a, const Json& b) { return !(a == b); }
  friend std::ostream& operator<<(std::ostream& out, const Json& value) { return out << value.dump(); }

 private:
  enum class Kind { Null, Bool, Number, String, Array, Object };
  struct Parser;

  Kind kind_ = Kind::Null;
  double number_ = 0;
  std::string text_;
  std::vector<std::string> keys_;
  std::vector<Json> items_;
  // Where it was found, such as board[3]. Only errors use it.
  std::string name_;

  const std::vector<Json>& items() const { return must(isArray() || isObject(), "an array or an object").items_; }

  std::size_t find(std::string_view key) const {
    std::size_t index = 0;
    while (index < keys_.size() && keys_[index] != key) index++;
    return index;
  }

  template <class Integer>
  bool fits() const {
    const double least = static_cast<double>(std::numeric_limits<Integer>::min());
    return isNumber() && number_ == std::floor(number_) && number_ >= least && number_ < -least;
  }

  std::string excerpt() const {
    const std::string whole = dump();
    return whole.size() > 60 ? whole.substr(0, 60) + "..." : whole;
  }

  [[noreturn]] void fail(const std::string& what) const {
    throw std::runtime_error((name_.empty() ? "the value " : '"' + name_ + "\" ") + what);
  }

  const Json& must(bool holds, const char* wanted) const {
    if (!holds) fail("is " + excerpt() + ", not " + wanted);
    return *this;
  }

  // Streams, because strtod and printf would follow a locale that has a decimal comma.
  static double readDouble(const std::string& digits) {
    std::istringstream in(digits);
    in.imbue(std::locale::classic());
    double number = 0;
    const bool overflowed = !(in >> number) && std::abs(number) > 1;
    return overflowed ? number * HUGE_VAL : number;
  }

  static std::string writeDouble(double number) {
    for (int digits = 15;; digits++) {
      std::ostringstream out;
      out.imbue(std::locale::classic());
      out.precision(digits);
      out << number;
      if (digits == 17 || readDouble(out.str()) == number) return out.str();
    }
  }

  static void writeString(const std::string& text, std::string& out) {
    out += '"';
    for (const char c : text) {
      if (c == '"' || c == '\\') out += '\\';
      if (static_cast<unsigned char>(c) >= 0x20) out += c;
      else if (c == '\n') out += "\\n";
      else out.append(c < 0x10 ? "\\u000" : "\\u001") += "0123456789abcdef"[c & 0xf];
    }
    out += '"';
  }

  void write(std::string& out) const {
    if (isNull() || !std::isfinite(number_)) out += "null";
    else if (isBool()) out += number_ != 0 ? "true" : "false";
    else if (isNumber()) out += fits<long long>() ? std::to_string(asLong()) : writeDouble(number_);
    else if (isString()) writeString(text_, out);
    else {
      out += isArray() ? '[' : '{';
      for (std::size_t index = 0; index < items_.size(); index++) {
        if (index > 0) out += ',';
        if (isObject()) {
          writeString(keys_[index], out);
          out += ':';
        }
        items_[index].write(out);
      }
      out += isArray() ? ']' : '}';
    }
  }
};

struct Json::Parser {
  std::string_view text;
  std::size_t at = 0;

  void expect(bool found, const char* wanted) const {
    if (!found) throw std::runtime_error("bad JSON: expected " + std::string(wanted) + " at " + std::to_string(at));
  }

  char peek() const { return at < text.size() ? text[at] : '\0'; }

  bool take(std::string_view word) {
    if (text.substr(at, word.size()) != word) return false;
    at += word.size();
    return true;
  }

  void skipSpace() {
    while (peek() == ' ' || peek() == '\t' || peek() == '\r' || peek() == '\n') at++;
  }

  bool token(std::string_view word) {
    skipSpace();
    return take(word);
  }

  Json value(const std::string& name) {
    skipSpace();
    if (peek() == '"') return string();
    if (take("{")) return members();
    if (take("[")) return items(name);
    if (take("true")) return true;
    if (take("false")) return false;
    if (take("null")) return nullptr;
    return number();
  }

  Json members() {
    Json made = object();
    if (token("}")) return made;
    do {
      const std::string key = string();
      expect(token(":"), "a colon");
      made.set(key, value(key));
    } while (token(","));
    expect(token("}"), "a comma or }");
    return made;
  }

  Json items(const std::string& name) {
    Json made = array();
    if (token("]")) return made;
    do {
      std::string place = name + '[' + std::to_string(made.size()) + ']';
      made.push(value(place));
      made.items_.back().name_ = std::move(place);
    } while (token(","));
    expect(token("]"), "a comma or ]");
    return made;
  }

  double digits() {
    const std::size_t start = at;
    double sum = 0;
    while (peek() >= '0' && peek() <= '9') sum = sum * 10 + (text[at++] - '0');
    expect(at > start, "a value");
    return sum;
  }

  double number() {
    const std::size_t start = at;
    const double sign = take("-") ? -1 : 1;
    const double whole = take("0") ? 0 : digits();
    const std::size_t wholeEnd = at;
    if (take(".")) digits();
    if (take("e") || take("E")) {
      if (!take("+")) take("-");
      digits();
    }
    // Most numbers are small integers, whose digits add up exactly.
    if (at == wholeEnd && whole < 1e15) return sign * whole;
    return readDouble(std::string(text.substr(start, at - start)));
  }

  std::string string() {
    expect(token("\""), "a string");
    std::string out;
    while (peek() != '"') {
      expect(static_cast<unsigned char>(peek()) >= 0x20, "a closing quote");
      if (peek() != '\\') out += text[at++];
      else if (take("\\u")) appendUtf8(codePoint(), out);
      else {
        at++;
        const std::size_t index = std::string_view("\"\\/bfnrt").find(peek());
        expect(index != std::string_view::npos, "an escape");
        out += "\"\\/\b\f\n\r\t"[index];
        at++;
      }
    }
    at++;
    return out;
  }

  unsigned hex() {
    unsigned unit = 0;
    for (int count = 0; count < 4; count++, at++) {
      const std::size_t index = std::string_view("0123456789abcdefABCDEF").find(peek());
      expect(index != std::string_view::npos, "four hex digits");
      unit = unit * 16 + static_cast<unsigned>(index < 16 ? index : index - 6);
    }
    return unit;
  }

  // UTF-8 cannot hold half of a surrogate pair, so a lone one becomes U+FFFD.
  unsigned codePoint() {
    const unsigned first = hex();
    if (first < 0xd800 || first > 0xdfff) return first;
    const std::size_t next = at;
    const unsigned second = first < 0xdc00 && take("\\u") ? hex() : 0;
    if (second >= 0xdc00 && second <= 0xdfff) return 0x10000 + ((first - 0xd800) << 10) + (second - 0xdc00);
    at = next;
    return 0xfffd;
  }

  static void appendUtf8(unsigned point, std::string& out) {
    int following = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
    const unsigned leads[] = {0, 0xc0, 0xe0, 0xf0};
    out += static_cast<char>(leads[following] | point >> 6 * following);
    while (following-- > 0) out += static_cast<char>(0x80 | (point >> 6 * following & 0x3f));
  }
};

inline Json Json::parse(std::string_view text) {
  Parser parser{text};
  Json value = parser.value("");
  parser.skipSpace();
  parser.expect(parser.at == text.size(), "the end");
  return value;
}
