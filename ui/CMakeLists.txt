add_subdirectory(bodies)

