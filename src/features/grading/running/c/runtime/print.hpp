// Prints the result of a solution that has no `main`, in the form that LeetCode shows.
#include <iostream>
#include <string>
#include <type_traits>

namespace qs {

template <class T> void print(const T &value) {
  if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, char>) {
    std::cout << '"' << value << '"';
  } else if constexpr (requires { value.begin(); }) {
    const char *separator = "";
    std::cout << '[';
    for (const typename T::value_type &each : value) {
      std::cout << separator;
      print(each);
      separator = ",";
    }
    std::cout << ']';
  } else {
    std::cout << std::boolalpha << value;
  }
}

template <class T> void print_line(const T &value) {
  print(value);
  std::cout << std::endl;
}

} // namespace qs
