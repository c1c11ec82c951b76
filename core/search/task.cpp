#include "search/task.hpp"

namespace tilewright {

Job& Job::operator=(Job&& other) noexcept {
  std::swap(handle_, other.handle_);
  std::swap(frame_, other.frame_);
  return *this;
}

Job::~Job() {
  if (handle_) handle_.destroy();
}

bool Job::advance() {
  while (!handle_.done()) {
    if (frame_->awaited != nullptr && frame_->awaited->advance()) {
      frame_->fraction = frame_->awaited->fraction();
      return true;
    }
    frame_->awaited = nullptr;
    handle_.resume();
    if (frame_->awaited == nullptr) break;
  }
  return !handle_.done();
}

}  // namespace tilewright
