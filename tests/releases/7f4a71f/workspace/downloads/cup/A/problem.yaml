name: Largest
